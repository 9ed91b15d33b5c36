_id: taskItem00000015
_key: "!items!taskItem00000015"
name: Dustbin lid
type: taskGear
img: systems/tercet/assets/task.svg
system:
  value: 1
  shield: true
  description: A shield, when defending.
