_id: taskItem00000007
_key: "!items!taskItem00000007"
name: Rubber limbs
type: taskPower
folder: inTaskPower00000
img: systems/tercet/assets/icons/task/octopus.svg
system:
  value: 2
  tier: extraordinary
  description: <p>Reach the top shelf from the next room.</p>
