_id: taskChallenge002
_key: "!items!taskChallenge002"
name: Find the plans
type: challenge
img: systems/tercet/assets/icons/task/treasure-map.svg
system:
  ruleSet: task
  hidden: true
  terms: |-
    {
      "label": "Find the plans",
      "difficulty": 2,
      "work": "research"
    }
