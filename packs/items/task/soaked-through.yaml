_id: taskItem00000017
_key: "!items!taskItem00000017"
name: Soaked through
type: taskCondition
folder: inTaskCondition0
img: systems/tercet/assets/icons/task/raining.svg
system:
  value: -2
  unit: points
  description: <p>Cold, heavy and squelching.</p>
