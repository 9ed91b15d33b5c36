_id: taskItem00000004
_key: "!items!taskItem00000004"
name: Detective
type: taskFocus
img: systems/tercet/assets/task.svg
system:
  value: 1
  description: Clues, alibis and awkward questions.
