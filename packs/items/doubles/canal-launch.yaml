_id: doublesItem00018
_key: "!items!doublesItem00018"
name: Canal launch
type: doublesProp
folder: inDoublesProp000
img: systems/tercet/assets/icons/doubles/speed-boat.svg
system:
  description: <p>Seats six, or four and the loot.</p>
  difficulty: 5
