_id: doublesItem00013
_key: "!items!doublesItem00013"
name: Disguise case
type: doublesProp
folder: inDoublesProp000
img: systems/tercet/assets/icons/doubles/drama-masks.svg
system:
  description: <p>Six faces, of which four are convincing.</p>
  difficulty: 3
