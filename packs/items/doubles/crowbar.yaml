_id: doublesItem00011
_key: "!items!doublesItem00011"
name: Crowbar
type: doublesProp
folder: inDoublesProp000
img: systems/tercet/assets/icons/doubles/crowbar.svg
system:
  description: <p>A tool for doors, crates and short arguments.</p>
  weapon: 1
  difficulty: 1
