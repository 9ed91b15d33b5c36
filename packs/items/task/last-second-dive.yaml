_id: taskItem00000021
_key: "!items!taskItem00000021"
name: Last-second dive
type: taskStunt
folder: inTaskStunt00000
img: systems/tercet/assets/icons/task/dodging.svg
system:
  value: 5
  cost: 2
  description: <p>For when it really must not land.</p>
