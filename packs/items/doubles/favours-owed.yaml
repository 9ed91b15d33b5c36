_id: doublesItem00010
_key: "!items!doublesItem00010"
name: Favours owed
type: doublesPower
img: systems/tercet/assets/doubles.svg
system:
  description: Draw dice from it when someone in the city could help.
  kind: pool
  rating: 4
