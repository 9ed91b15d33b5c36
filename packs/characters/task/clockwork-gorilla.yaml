_id: taskApe000000000
_key: "!actors!taskApe000000000"
name: Clockwork gorilla
type: taskExtra
folder: inTaskExtra00000
img: systems/tercet/assets/icons/task/gorilla.svg
sort: 9
prototypeToken:
  name: Clockwork gorilla
  actorLink: false
  disposition: -1
  texture: { src: systems/tercet/assets/icons/task/gorilla.svg }
  displayBars: 40
  bar1: { attribute: core }
system:
  coreDice: 5
  stats: { strength: 3, dexterity: -1, endurance: 2, intelligence: -2, size: 2 }
  concept: Built to sell bananas, and since promoted.
items:
  - _id: taskApe00000It00
    _key: "!actors.items!taskApe000000000.taskApe00000It00"
    name: Smashing
    type: taskSkill
    img: systems/tercet/assets/icons/task/punch-blast.svg
    system:
      value: 3
      fighting: true
      description: <p>Walls, mostly.</p>
  - _id: taskApe00000It01
    _key: "!actors.items!taskApe000000000.taskApe00000It01"
    name: Running down
    type: taskCondition
    img: systems/tercet/assets/icons/task/battery-25.svg
    system:
      value: -1
      description: <p>Needs winding after every scene.</p>
  - _id: taskApe00000It02
    _key: "!actors.items!taskApe000000000.taskApe00000It02"
    name: Brass fists
    type: taskGear
    img: systems/tercet/assets/icons/task/brass-knuckles.svg
    system:
      value: 1
      weapon: true
      description: <p>Made for weighing fruit.</p>
