_id: actionChallenge1
_key: "!items!actionChallenge1"
name: Get inside
type: challenge
img: systems/tercet/assets/icons/action/wooden-door.svg
system:
  ruleSet: action
  terms: |-
    {
      "label": "Get inside",
      "peril": 1,
      "suggested": "sneak",
      "outcomes": [
        { "name": "Reach the office", "kind": "benefit" },
        { "name": "Wake the dog", "kind": "consequence", "effect": 2 }
      ]
    }
