_id: doublesItem00013
_key: "!items!doublesItem00013"
name: Disguise case
type: doublesProp
img: systems/tercet/assets/doubles.svg
system:
  description: Six faces, of which four are convincing.
  difficulty: 3
