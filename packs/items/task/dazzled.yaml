_id: taskItem00000016
_key: "!items!taskItem00000016"
name: Dazzled
type: taskCondition
img: systems/tercet/assets/task.svg
system:
  value: -1
  description: Spots before the eyes, until the scene ends.
