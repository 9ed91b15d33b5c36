_id: taskItem00000009
_key: "!items!taskItem00000009"
name: Rewind
type: taskPower
folder: inTaskPower00000
img: systems/tercet/assets/icons/task/backward-time.svg
system:
  value: 3
  tier: fantastic
  description: <p>Take back the last five seconds.</p>
