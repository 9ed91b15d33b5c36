_id: taskDoctor000000
_key: "!actors!taskDoctor000000"
name: Doctor Mainspring
type: taskExtra
folder: inTaskExtra00000
img: systems/tercet/assets/icons/task/mad-scientist.svg
sort: 10
prototypeToken:
  name: Doctor Mainspring
  actorLink: false
  disposition: -1
  texture: { src: systems/tercet/assets/icons/task/mad-scientist.svg }
  displayBars: 40
  bar1: { attribute: core }
system:
  coreDice: 4
  stats: { strength: -1, intelligence: 3, willpower: 2, charisma: 1 }
  concept: A toymaker who wants the whole town to run on time.
items:
  - _id: taskDoctor00It00
    _key: "!actors.items!taskDoctor000000.taskDoctor00It00"
    name: Inventor
    type: taskFocus
    img: systems/tercet/assets/icons/task/gears.svg
    system:
      value: 2
      description: <p>There is a device for this.</p>
  - _id: taskDoctor00It01
    _key: "!actors.items!taskDoctor000000.taskDoctor00It01"
    name: Stopped watch
    type: taskPower
    img: systems/tercet/assets/icons/task/pocket-watch.svg
    system:
      value: 2
      tier: supernatural
      description: <p>Holds one person still for a count of ten.</p>
  - _id: taskDoctor00It02
    _key: "!actors.items!taskDoctor000000.taskDoctor00It02"
    name: Gloating
    type: taskSkill
    img: systems/tercet/assets/icons/task/imp-laugh.svg
    system:
      value: 4
      description: <p>Explains the plan so well that it hurts.</p>
  - _id: taskDoctor00It03
    _key: "!actors.items!taskDoctor000000.taskDoctor00It03"
    name: Spring-loaded cane
    type: taskGear
    img: systems/tercet/assets/icons/task/spring.svg
    system:
      value: 1
      weapon: true
      description: <p>Longer than it looks.</p>
