_id: taskItem00000008
_key: "!items!taskItem00000008"
name: Shadow step
type: taskPower
img: systems/tercet/assets/task.svg
system:
  value: 2
  tier: supernatural
  description: Walk into one shadow and out of another.
