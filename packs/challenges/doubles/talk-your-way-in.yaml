_id: doublesChalleng1
_key: "!items!doublesChalleng1"
name: Talk your way in
type: challenge
img: systems/tercet/assets/icons/doubles/ticket.svg
system:
  ruleSet: doubles
  hidden: true
  terms: |-
    {
      "label": "Talk your way in",
      "difficulty": 2
    }
