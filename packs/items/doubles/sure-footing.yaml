_id: doublesItem00007
_key: "!items!doublesItem00007"
name: Sure footing
type: doublesPower
img: systems/tercet/assets/doubles.svg
system:
  description: Roll it in place of Physique to cross anything that will bear your weight.
  kind: rating
  rating: 4
