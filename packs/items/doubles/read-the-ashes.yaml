_id: doublesItem00008
_key: "!items!doublesItem00008"
name: Read the ashes
type: doublesPower
folder: inDoublesPower00
img: systems/tercet/assets/icons/doubles/burning-embers.svg
system:
  description: <p>Roll it to learn what was burned, and by whom.</p>
  kind: rating
  rating: 3
