_id: taskItem00000009
_key: "!items!taskItem00000009"
name: Rewind
type: taskPower
img: systems/tercet/assets/task.svg
system:
  value: 3
  tier: fantastic
  description: Take back the last five seconds.
