_id: doublesItem00010
_key: "!items!doublesItem00010"
name: Favours owed
type: doublesPower
folder: inDoublesPower00
img: systems/tercet/assets/icons/doubles/receive-money.svg
system:
  description: <p>Draw dice from it when someone in the city could help.</p>
  kind: pool
  rating: 4
