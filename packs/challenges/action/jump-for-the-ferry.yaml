_id: actionChallenge4
_key: "!items!actionChallenge4"
name: Jump for the ferry
type: challenge
img: systems/tercet/assets/icons/action/sailboat.svg
system:
  ruleSet: action
  terms: |-
    {
      "label": "Jump for the ferry",
      "peril": 3,
      "suggested": "move",
      "outcomes": [
        { "name": "Get aboard", "kind": "benefit" },
        { "name": "Drop the ledger", "kind": "consequence" },
        { "name": "Hit the rail", "kind": "consequence", "effect": 1, "harms": true }
      ]
    }
