_id: taskItem00000025
_key: "!items!taskItem00000025"
name: Stiff upper lip
type: taskTalent
folder: inTaskTalent0000
img: systems/tercet/assets/icons/task/mustache.svg
system:
  rule:
    gives: points
    amount: 3
    offered: gut
  description: <p>Screaming can wait until after tea.</p>
