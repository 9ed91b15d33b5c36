_id: taskItem00000019
_key: "!items!taskItem00000019"
name: Swing from the rafters
type: taskStunt
img: systems/tercet/assets/task.svg
system:
  value: 2
  cost: 1
  description: There is always a rope.
