_id: doublesChalleng2
_key: "!items!doublesChalleng2"
name: Slip the will out of the lining
type: challenge
img: systems/tercet/assets/icons/doubles/scroll-unfurled.svg
system:
  ruleSet: doubles
  terms: |-
    {
      "label": "Slip the will out of the lining",
      "difficulty": 3,
      "named": {
        "hindering": [ "Watchful footman" ],
        "opposing": [ "The brightest lamp in the room" ]
      }
    }
