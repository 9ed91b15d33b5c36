_id: taskItem00000003
_key: "!items!taskItem00000003"
name: Two left feet
type: taskTalent
folder: inTaskTalent0000
img: systems/tercet/assets/icons/task/falling.svg
system:
  value: -1
  description: <p>Counts whenever grace would.</p>
