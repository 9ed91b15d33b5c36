_id: taskItem00000005
_key: "!items!taskItem00000005"
name: Pilot
type: taskFocus
img: systems/tercet/assets/task.svg
system:
  value: 1
  description: If it leaves the ground, you can bring it back.
