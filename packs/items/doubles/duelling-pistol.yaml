_id: doublesItem00015
_key: "!items!doublesItem00015"
name: Duelling pistol
type: doublesProp
folder: inDoublesProp000
img: systems/tercet/assets/icons/doubles/blunderbuss.svg
system:
  description: <p>One shot, and everyone hears it.</p>
  weapon: 3
  difficulty: 4
