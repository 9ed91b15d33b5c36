_id: taskChallenge003
_key: "!items!taskChallenge003"
name: Restart the clock
type: challenge
img: systems/tercet/assets/icons/task/clock-tower.svg
system:
  ruleSet: task
  hidden: true
  terms: |-
    {
      "label": "Restart the clock",
      "difficulty": 5,
      "work": "repair"
    }
