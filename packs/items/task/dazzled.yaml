_id: taskItem00000016
_key: "!items!taskItem00000016"
name: Dazzled
type: taskCondition
folder: inTaskCondition0
img: systems/tercet/assets/icons/task/blindfold.svg
system:
  value: -1
  description: <p>Spots before the eyes, until the scene ends.</p>
