_id: taskItem00000018
_key: "!items!taskItem00000018"
name: Fired up
type: taskCondition
folder: inTaskCondition0
img: systems/tercet/assets/icons/task/flame.svg
system:
  value: 1
  description: <p>Someone gave a very good speech.</p>
