_id: taskItem00000024
_key: "!items!taskItem00000024"
name: Learns the hard way
type: taskTalent
folder: inTaskTalent0000
img: systems/tercet/assets/icons/task/bandaged.svg
system:
  value: 0
  rule:
    trigger: failure
    counter: plot
    by: 1
    offered: task
    per: scene
    uses: 1
  description: <p>Every mistake is a lesson, and there have been many lessons.</p>
