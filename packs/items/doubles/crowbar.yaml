_id: doublesItem00011
_key: "!items!doublesItem00011"
name: Crowbar
type: doublesProp
img: systems/tercet/assets/doubles.svg
system:
  description: A tool for doors, crates and short arguments.
  weapon: 1
  difficulty: 1
