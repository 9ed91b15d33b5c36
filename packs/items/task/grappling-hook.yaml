_id: taskItem00000013
_key: "!items!taskItem00000013"
name: Grappling hook
type: taskGear
img: systems/tercet/assets/task.svg
system:
  value: 1
  description: For going up the outside.
