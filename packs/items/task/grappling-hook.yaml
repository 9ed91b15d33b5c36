_id: taskItem00000013
_key: "!items!taskItem00000013"
name: Grappling hook
type: taskGear
folder: inTaskGear000000
img: systems/tercet/assets/icons/task/grapple.svg
system:
  value: 1
  description: <p>For going up the outside.</p>
