_id: taskHeavy0000000
_key: "!actors!taskHeavy0000000"
name: Hired heavy
type: taskExtra
folder: inTaskExtra00000
img: systems/tercet/assets/icons/task/strong-man.svg
sort: 6
prototypeToken:
  name: Hired heavy
  actorLink: false
  disposition: -1
  texture: { src: systems/tercet/assets/icons/task/strong-man.svg }
  displayBars: 40
  bar1: { attribute: core }
system:
  coreDice: 3
  stats: { strength: 2, endurance: 1, intelligence: -1, size: 1 }
  concept: Paid by the hour, and in no hurry.
items:
  - _id: taskHeavy000It00
    _key: "!actors.items!taskHeavy0000000.taskHeavy000It00"
    name: Brawling
    type: taskSkill
    img: systems/tercet/assets/icons/task/fist.svg
    system:
      value: 2
      fighting: true
      description: <p>Mostly elbows.</p>
  - _id: taskHeavy000It01
    _key: "!actors.items!taskHeavy0000000.taskHeavy000It01"
    name: Cosh
    type: taskGear
    img: systems/tercet/assets/icons/task/baton.svg
    system:
      value: 1
      weapon: true
      description: <p>A sock, and the week’s small change.</p>
