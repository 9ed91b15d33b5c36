_id: taskItem00000012
_key: "!items!taskItem00000012"
name: Safecracking
type: taskSkill
folder: inTaskSkill00000
img: systems/tercet/assets/icons/task/strongbox.svg
system:
  value: 2
  description: <p>An ear to the door and a slow hand.</p>
