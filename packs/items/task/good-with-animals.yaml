_id: taskItem00000002
_key: "!items!taskItem00000002"
name: Good with animals
type: taskTalent
folder: inTaskTalent0000
img: systems/tercet/assets/icons/task/paw-heart.svg
system:
  value: 1
  description: <p>Even the goose.</p>
