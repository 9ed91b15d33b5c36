_id: taskItem00000012
_key: "!items!taskItem00000012"
name: Safecracking
type: taskSkill
img: systems/tercet/assets/task.svg
system:
  value: 2
  description: An ear to the door and a slow hand.
