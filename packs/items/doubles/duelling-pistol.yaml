_id: doublesItem00015
_key: "!items!doublesItem00015"
name: Duelling pistol
type: doublesProp
img: systems/tercet/assets/doubles.svg
system:
  description: One shot, and everyone hears it.
  weapon: 3
  difficulty: 4
