_id: taskItem00000006
_key: "!items!taskItem00000006"
name: Medic
type: taskFocus
folder: inTaskFocus00000
img: systems/tercet/assets/icons/task/stethoscope.svg
system:
  value: 1
  description: <p>Patching people up in a hurry.</p>
