_id: actionChallenge3
_key: "!items!actionChallenge3"
name: Get past the nephew
type: challenge
img: systems/tercet/assets/icons/action/sleepy.svg
system:
  ruleSet: action
  terms: |-
    {
      "label": "Get past the nephew",
      "peril": 2,
      "inDanger": true,
      "outcomes": [
        { "name": "Take the knife", "kind": "benefit" },
        { "name": "Get cut", "kind": "consequence", "harms": true }
      ]
    }
