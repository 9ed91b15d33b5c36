_id: taskChallenge001
_key: "!items!taskChallenge001"
name: Keep your nerve
type: challenge
img: systems/tercet/assets/icons/task/heart-beats.svg
system:
  ruleSet: task
  terms: |-
    {
      "label": "Keep your nerve",
      "kind": "gut",
      "difficulty": 2
    }
