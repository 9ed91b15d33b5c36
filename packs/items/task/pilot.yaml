_id: taskItem00000005
_key: "!items!taskItem00000005"
name: Pilot
type: taskFocus
folder: inTaskFocus00000
img: systems/tercet/assets/icons/task/biplane.svg
system:
  value: 1
  description: <p>If it leaves the ground, you can bring it back.</p>
