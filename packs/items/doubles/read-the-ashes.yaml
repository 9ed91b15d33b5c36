_id: doublesItem00008
_key: "!items!doublesItem00008"
name: Read the ashes
type: doublesPower
img: systems/tercet/assets/doubles.svg
system:
  description: Roll it to learn what was burned, and by whom.
  kind: rating
  rating: 3
