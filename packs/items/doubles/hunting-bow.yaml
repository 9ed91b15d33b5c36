_id: doublesItem00017
_key: "!items!doublesItem00017"
name: Hunting bow
type: doublesProp
img: systems/tercet/assets/doubles.svg
system:
  description: Quiet, and awkward indoors.
  weapon: 2
  difficulty: 2
