_id: taskItem00000020
_key: "!items!taskItem00000020"
name: Careful aim
type: taskStunt
img: systems/tercet/assets/task.svg
system:
  value: 4
  unit: points
  cost: 1
  description: One breath, then let go.
