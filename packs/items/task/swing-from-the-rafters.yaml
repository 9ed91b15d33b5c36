_id: taskItem00000019
_key: "!items!taskItem00000019"
name: Swing from the rafters
type: taskStunt
folder: inTaskStunt00000
img: systems/tercet/assets/icons/task/whiplash.svg
system:
  value: 2
  cost: 1
  description: <p>There is always a rope.</p>
