_id: actionChallenge2
_key: "!items!actionChallenge2"
name: Search the office
type: challenge
img: systems/tercet/assets/icons/action/desk.svg
system:
  ruleSet: action
  terms: |-
    {
      "label": "Search the office",
      "peril": 1,
      "suggested": "find",
      "outcomes": [
        { "name": "Find the true ledger", "kind": "benefit", "effect": 3 },
        { "name": "Find the cash box", "kind": "benefit", "effect": 1 },
        { "name": "Leave signs of a search", "kind": "consequence", "effect": 2 }
      ]
    }
