_id: taskItem00000026
_key: "!items!taskItem00000026"
name: Overdrive
type: taskStunt
folder: inTaskStunt00000
img: systems/tercet/assets/icons/task/speedometer.svg
system:
  rule:
    gives: dice
    amount: 3
    offered: "stat:strength"
    trigger: roll
    counter: core
    by: -1
    per: scene
    uses: 1
  description: <p>You will feel this tomorrow.</p>
