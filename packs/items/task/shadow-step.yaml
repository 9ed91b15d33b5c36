_id: taskItem00000008
_key: "!items!taskItem00000008"
name: Shadow step
type: taskPower
folder: inTaskPower00000
img: systems/tercet/assets/icons/task/shadow-follower.svg
system:
  value: 2
  tier: supernatural
  description: <p>Walk into one shadow and out of another.</p>
