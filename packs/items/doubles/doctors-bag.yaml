_id: doublesItem00014
_key: "!items!doublesItem00014"
name: Doctor's bag
type: doublesProp
img: systems/tercet/assets/doubles.svg
system:
  description: A needed tool for anything worse than a bruise.
  difficulty: 3
