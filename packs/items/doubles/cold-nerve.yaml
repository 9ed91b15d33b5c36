_id: doublesItem00009
_key: "!items!doublesItem00009"
name: Cold nerve
type: doublesPower
img: systems/tercet/assets/doubles.svg
system:
  description: Draw dice from it when panic would be reasonable.
  kind: pool
  rating: 3
