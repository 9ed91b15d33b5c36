_id: doublesItem00014
_key: "!items!doublesItem00014"
name: Doctor's bag
type: doublesProp
folder: inDoublesProp000
img: systems/tercet/assets/icons/doubles/medical-pack.svg
system:
  description: <p>A needed tool for anything worse than a bruise.</p>
  difficulty: 3
