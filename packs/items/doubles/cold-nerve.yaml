_id: doublesItem00009
_key: "!items!doublesItem00009"
name: Cold nerve
type: doublesPower
folder: inDoublesPower00
img: systems/tercet/assets/icons/doubles/frozen-orb.svg
system:
  description: <p>Draw dice from it when panic would be reasonable.</p>
  kind: pool
  rating: 3
