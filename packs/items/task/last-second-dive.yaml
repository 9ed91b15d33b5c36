_id: taskItem00000021
_key: "!items!taskItem00000021"
name: Last-second dive
type: taskStunt
img: systems/tercet/assets/task.svg
system:
  value: 5
  cost: 2
  description: For when it really must not land.
