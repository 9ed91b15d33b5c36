_id: doublesChalleng3
_key: "!items!doublesChalleng3"
name: Leap the gap
type: challenge
img: systems/tercet/assets/icons/doubles/jump-across.svg
system:
  ruleSet: doubles
  terms: |-
    {
      "label": "Leap the gap",
      "difficulty": 3,
      "suggested": "physique",
      "rivalTraits": [ "Never hurried", "Vain" ],
      "named": {
        "hindering": [ "Rain-slick slates" ]
      }
    }
