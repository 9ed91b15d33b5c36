_id: taskItem00000022
_key: "!items!taskItem00000022"
name: An old friend
type: taskInvestment
folder: inTaskInvestment
img: systems/tercet/assets/icons/task/shaking-hands.svg
system:
  value: 2
  description: <p>Rename this for whoever it is.</p>
