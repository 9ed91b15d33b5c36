_id: taskItem00000014
_key: "!items!taskItem00000014"
name: Magnifying glass
type: taskGear
folder: inTaskGear000000
img: systems/tercet/assets/icons/task/magnifying-glass.svg
system:
  value: 2
  unit: points
  description: <p>For very small clues.</p>
