_id: doublesItem00017
_key: "!items!doublesItem00017"
name: Hunting bow
type: doublesProp
folder: inDoublesProp000
img: systems/tercet/assets/icons/doubles/pocket-bow.svg
system:
  description: <p>Quiet, and awkward indoors.</p>
  weapon: 2
  difficulty: 2
