_id: taskItem00000011
_key: "!items!taskItem00000011"
name: First aid
type: taskSkill
img: systems/tercet/assets/task.svg
system:
  value: 2
  description: Splints, slings and a calm voice.
