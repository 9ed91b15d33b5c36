_id: taskItem00000004
_key: "!items!taskItem00000004"
name: Detective
type: taskFocus
folder: inTaskFocus00000
img: systems/tercet/assets/icons/task/sherlock-holmes.svg
system:
  value: 1
  description: <p>Clues, alibis and awkward questions.</p>
