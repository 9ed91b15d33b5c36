_id: taskItem00000020
_key: "!items!taskItem00000020"
name: Careful aim
type: taskStunt
folder: inTaskStunt00000
img: systems/tercet/assets/icons/task/crosshair.svg
system:
  value: 4
  unit: points
  cost: 1
  description: <p>One breath, then let go.</p>
