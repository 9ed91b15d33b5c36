_id: taskItem00000015
_key: "!items!taskItem00000015"
name: Dustbin lid
type: taskGear
folder: inTaskGear000000
img: systems/tercet/assets/icons/task/trash-can.svg
system:
  value: 1
  shield: true
  description: <p>A shield, when defending.</p>
