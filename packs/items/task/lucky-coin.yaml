_id: taskItem00000023
_key: "!items!taskItem00000023"
name: Lucky coin
type: taskGear
folder: inTaskGear000000
img: systems/tercet/assets/icons/task/coinflip.svg
system:
  rule:
    gives: dice
    amount: 2
    per: episode
    uses: 1
  description: <p>It has come up heads every time that mattered.</p>
