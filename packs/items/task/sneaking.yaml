_id: taskItem00000010
_key: "!items!taskItem00000010"
name: Sneaking
type: taskSkill
folder: inTaskSkill00000
img: systems/tercet/assets/icons/task/footsteps.svg
system:
  value: 1
  group: true
  description: <p>Moving, hiding and holding your breath.</p>
