_id: taskRobot0000000
_key: "!actors!taskRobot0000000"
name: Wind-up soldier
type: taskExtra
folder: inTaskExtra00000
img: systems/tercet/assets/icons/task/vintage-robot.svg
sort: 7
prototypeToken:
  name: Wind-up soldier
  actorLink: false
  disposition: -1
  texture: { src: systems/tercet/assets/icons/task/vintage-robot.svg }
  displayBars: 40
  bar1: { attribute: core }
system:
  coreDice: 2
  stats: { endurance: 1, intelligence: -2, courage: 3 }
  concept: Comes in boxes of twelve. The key is on its back.
items:
  - _id: taskRobot000It00
    _key: "!actors.items!taskRobot0000000.taskRobot000It00"
    name: Cork rifle
    type: taskGear
    img: systems/tercet/assets/icons/task/musket.svg
    system:
      value: 1
      weapon: true
      description: <p>Stings more than it should.</p>
