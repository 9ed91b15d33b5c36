_id: taskDoctor000000
_key: "!actors!taskDoctor000000"
name: Doctor Mainspring
type: taskExtra
img: systems/tercet/assets/task.svg
sort: 10
prototypeToken: { name: Doctor Mainspring, actorLink: false, disposition: -1, bar1: { attribute: core } }
system:
  coreDice: 4
  stats: { strength: -1, intelligence: 3, willpower: 2, charisma: 1 }
  notes: A toymaker who wants the whole town to run on time.
items:
  - _id: taskDoctor00It00
    _key: "!actors.items!taskDoctor000000.taskDoctor00It00"
    name: Inventor
    type: taskFocus
    system:
      value: 2
      description: There is a device for this.
  - _id: taskDoctor00It01
    _key: "!actors.items!taskDoctor000000.taskDoctor00It01"
    name: Stopped watch
    type: taskPower
    system:
      value: 2
      tier: supernatural
      description: Holds one person still for a count of ten.
  - _id: taskDoctor00It02
    _key: "!actors.items!taskDoctor000000.taskDoctor00It02"
    name: Gloating
    type: taskSkill
    system:
      value: 4
      description: Explains the plan so well that it hurts.
  - _id: taskDoctor00It03
    _key: "!actors.items!taskDoctor000000.taskDoctor00It03"
    name: Spring-loaded cane
    type: taskGear
    system:
      value: 1
      weapon: true
      description: Longer than it looks.
