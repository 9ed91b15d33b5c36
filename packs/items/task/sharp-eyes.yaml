_id: taskItem00000001
_key: "!items!taskItem00000001"
name: Sharp eyes
type: taskTalent
folder: inTaskTalent0000
img: systems/tercet/assets/icons/task/semi-closed-eye.svg
system:
  value: 1
  description: <p>Notices what is out of place.</p>
