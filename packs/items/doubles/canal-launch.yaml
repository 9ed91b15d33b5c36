_id: doublesItem00018
_key: "!items!doublesItem00018"
name: Canal launch
type: doublesProp
img: systems/tercet/assets/doubles.svg
system:
  description: Seats six, or four and the loot.
  difficulty: 5
