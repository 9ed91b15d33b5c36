_id: taskTycho0000000
_key: "!actors!taskTycho0000000"
name: Tycho Finch
type: taskCharacter
folder: inTaskCharacter0
img: systems/tercet/assets/icons/task/domino-mask.svg
sort: 4
prototypeToken:
  name: Tycho Finch
  actorLink: true
  disposition: 1
  texture: { src: systems/tercet/assets/icons/task/domino-mask.svg }
  sight: { enabled: true }
  displayBars: 40
  bar1: { attribute: core }
  bar2: { attribute: plot }
system:
  coreDice: 4
  stats: { strength: -1, dexterity: 1, courage: 1, charisma: 2, size: -1 }
  concept: A paper boy who knows every short cut and every dog.
items:
  - _id: taskTycho000It00
    _key: "!actors.items!taskTycho0000000.taskTycho000It00"
    name: Innocent face
    type: taskTalent
    img: systems/tercet/assets/icons/task/angel-outfit.svg
    system:
      value: 2
      description: <p>It cannot have been him.</p>
  - _id: taskTycho000It01
    _key: "!actors.items!taskTycho0000000.taskTycho000It01"
    name: Courier
    type: taskFocus
    img: systems/tercet/assets/icons/task/envelope.svg
    system:
      value: 1
      description: <p>From here to there, quickly.</p>
  - _id: taskTycho000It02
    _key: "!actors.items!taskTycho0000000.taskTycho000It02"
    name: Paper wings
    type: taskPower
    img: systems/tercet/assets/icons/task/paper-plane.svg
    system:
      value: 2
      tier: extraordinary
      description: <p>Folds any newspaper into a glider that holds his weight.</p>
  - _id: taskTycho000It03
    _key: "!actors.items!taskTycho0000000.taskTycho000It03"
    name: Cycling
    type: taskSkill
    img: systems/tercet/assets/icons/task/cycling.svg
    system:
      value: 3
      inFocus: true
      description: <p>Stairs included.</p>
  - _id: taskTycho000It04
    _key: "!actors.items!taskTycho0000000.taskTycho000It04"
    name: Throwing
    type: taskSkill
    img: systems/tercet/assets/icons/task/throwing-ball.svg
    system:
      value: 2
      group: true
      description: <p>Any porch, from any street.</p>
  - _id: taskTycho000It05
    _key: "!actors.items!taskTycho0000000.taskTycho000It05"
    name: Red bicycle
    type: taskGear
    img: systems/tercet/assets/icons/task/dutch-bike.svg
    system:
      value: 1
      description: <p>The bell works better than the brakes.</p>
  - _id: taskTycho000It06
    _key: "!actors.items!taskTycho0000000.taskTycho000It06"
    name: Look behind you
    type: taskStunt
    img: systems/tercet/assets/icons/task/distraction.svg
    system:
      value: 4
      unit: points
      cost: 1
      description: <p>The oldest trick there is.</p>
  - _id: taskTycho000It07
    _key: "!actors.items!taskTycho0000000.taskTycho000It07"
    name: His street
    type: taskInvestment
    img: systems/tercet/assets/icons/task/street-light.svg
    system:
      value: 2
      description: <p>Forty-one doors, and he knows who is behind each.</p>
  - _id: taskTycho000It08
    _key: "!actors.items!taskTycho0000000.taskTycho000It08"
    name: Catapult
    type: taskGear
    img: systems/tercet/assets/icons/task/slingshot.svg
    system:
      value: 1
      weapon: true
      description: <p>Loaded with conkers.</p>
