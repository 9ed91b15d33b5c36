_id: taskItem00000022
_key: "!items!taskItem00000022"
name: An old friend
type: taskInvestment
img: systems/tercet/assets/task.svg
system:
  value: 2
  description: Rename this for whoever it is.
