_id: taskItem00000007
_key: "!items!taskItem00000007"
name: Rubber limbs
type: taskPower
img: systems/tercet/assets/task.svg
system:
  value: 2
  tier: extraordinary
  description: Reach the top shelf from the next room.
