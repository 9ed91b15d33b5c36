_id: doublesItem00007
_key: "!items!doublesItem00007"
name: Sure footing
type: doublesPower
folder: inDoublesPower00
img: systems/tercet/assets/icons/doubles/tightrope.svg
system:
  description: <p>Roll it in place of Physique to cross anything that will bear your weight.</p>
  kind: rating
  rating: 4
