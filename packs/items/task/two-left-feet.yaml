_id: taskItem00000003
_key: "!items!taskItem00000003"
name: Two left feet
type: taskTalent
img: systems/tercet/assets/task.svg
system:
  value: -1
  description: Counts whenever grace would.
