_id: taskItem00000011
_key: "!items!taskItem00000011"
name: First aid
type: taskSkill
folder: inTaskSkill00000
img: systems/tercet/assets/icons/task/first-aid-kit.svg
system:
  value: 2
  description: <p>Splints, slings and a calm voice.</p>
