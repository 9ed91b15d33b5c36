_id: taskItem00000014
_key: "!items!taskItem00000014"
name: Magnifying glass
type: taskGear
img: systems/tercet/assets/task.svg
system:
  value: 2
  unit: points
  description: For very small clues.
