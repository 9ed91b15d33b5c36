_id: taskItem00000018
_key: "!items!taskItem00000018"
name: Fired up
type: taskCondition
img: systems/tercet/assets/task.svg
system:
  value: 1
  description: Someone gave a very good speech.
