_id: taskTycho0000000
_key: "!actors!taskTycho0000000"
name: Tycho Finch
type: taskCharacter
img: systems/tercet/assets/task.svg
sort: 4
prototypeToken: { name: Tycho Finch, actorLink: true, disposition: 1, bar1: { attribute: core } }
system:
  coreDice: 4
  stats: { strength: -1, dexterity: 1, courage: 1, charisma: 2, size: -1 }
  notes: A paper boy who knows every short cut and every dog.
items:
  - _id: taskTycho000It00
    _key: "!actors.items!taskTycho0000000.taskTycho000It00"
    name: Innocent face
    type: taskTalent
    system:
      value: 2
      description: It cannot have been him.
  - _id: taskTycho000It01
    _key: "!actors.items!taskTycho0000000.taskTycho000It01"
    name: Courier
    type: taskFocus
    system:
      value: 1
      description: From here to there, quickly.
  - _id: taskTycho000It02
    _key: "!actors.items!taskTycho0000000.taskTycho000It02"
    name: Paper wings
    type: taskPower
    system:
      value: 2
      tier: extraordinary
      description: Folds any newspaper into a glider that holds his weight.
  - _id: taskTycho000It03
    _key: "!actors.items!taskTycho0000000.taskTycho000It03"
    name: Cycling
    type: taskSkill
    system:
      value: 3
      inFocus: true
      description: Stairs included.
  - _id: taskTycho000It04
    _key: "!actors.items!taskTycho0000000.taskTycho000It04"
    name: Throwing
    type: taskSkill
    system:
      value: 2
      group: true
      description: Any porch, from any street.
  - _id: taskTycho000It05
    _key: "!actors.items!taskTycho0000000.taskTycho000It05"
    name: Red bicycle
    type: taskGear
    system:
      value: 1
      description: The bell works better than the brakes.
  - _id: taskTycho000It06
    _key: "!actors.items!taskTycho0000000.taskTycho000It06"
    name: Look behind you
    type: taskStunt
    system:
      value: 4
      unit: points
      cost: 1
      description: The oldest trick there is.
  - _id: taskTycho000It07
    _key: "!actors.items!taskTycho0000000.taskTycho000It07"
    name: His street
    type: taskInvestment
    system:
      value: 2
      description: Forty-one doors, and he knows who is behind each.
  - _id: taskTycho000It08
    _key: "!actors.items!taskTycho0000000.taskTycho000It08"
    name: Catapult
    type: taskGear
    system:
      value: 1
      weapon: true
      description: Loaded with conkers.
