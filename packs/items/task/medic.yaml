_id: taskItem00000006
_key: "!items!taskItem00000006"
name: Medic
type: taskFocus
img: systems/tercet/assets/task.svg
system:
  value: 1
  description: Patching people up in a hurry.
