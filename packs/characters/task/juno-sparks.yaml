_id: taskJuno00000000
_key: "!actors!taskJuno00000000"
name: Juno Sparks
type: taskCharacter
folder: inTaskCharacter0
img: systems/tercet/assets/task.svg
sort: 1
prototypeToken:
  name: Juno Sparks
  actorLink: true
  disposition: 1
  texture: { src: systems/tercet/assets/task.svg }
  sight: { enabled: true }
  displayBars: 40
  bar1: { attribute: core }
  bar2: { attribute: plot }
system:
  coreDice: 4
  stats: { strength: -1, dexterity: 2, intelligence: 1, perception: 1 }
  notes: <p>A lift mechanic who has never met a door that she respected.</p>
items:
  - _id: taskJuno0000It00
    _key: "!actors.items!taskJuno00000000.taskJuno0000It00"
    name: Nimble fingers
    type: taskTalent
    system:
      value: 1
      description: <p>Small parts, tight corners, no time.</p>
  - _id: taskJuno0000It01
    _key: "!actors.items!taskJuno00000000.taskJuno0000It01"
    name: Fast talker
    type: taskTalent
    system:
      value: 1
      description: <p>Finishes the excuse before anyone has objected.</p>
  - _id: taskJuno0000It02
    _key: "!actors.items!taskJuno00000000.taskJuno0000It02"
    name: Mechanic
    type: taskFocus
    system:
      value: 1
      description: <p>Anything with a cog, a cable or a fuse.</p>
  - _id: taskJuno0000It03
    _key: "!actors.items!taskJuno00000000.taskJuno0000It03"
    name: Magnet hands
    type: taskPower
    system:
      value: 2
      tier: extraordinary
      description: <p>Pulls loose iron to her from across a room.</p>
  - _id: taskJuno0000It04
    _key: "!actors.items!taskJuno00000000.taskJuno0000It04"
    name: Lockpicking
    type: taskSkill
    system:
      value: 3
      inFocus: true
      description: <p>Pins, dials and padlocks.</p>
  - _id: taskJuno0000It05
    _key: "!actors.items!taskJuno00000000.taskJuno0000It05"
    name: Athletics
    type: taskSkill
    system:
      value: 1
      group: true
      description: <p>Running, climbing and landing.</p>
  - _id: taskJuno0000It06
    _key: "!actors.items!taskJuno00000000.taskJuno0000It06"
    name: Tool roll
    type: taskGear
    system:
      value: 2
      unit: points
      description: <p>Her grandmother's, with one spanner missing.</p>
  - _id: taskJuno0000It07
    _key: "!actors.items!taskJuno00000000.taskJuno0000It07"
    name: All or nothing
    type: taskStunt
    system:
      value: 3
      cost: 2
      description: <p>Throw everything into one try.</p>
  - _id: taskJuno0000It08
    _key: "!actors.items!taskJuno00000000.taskJuno0000It08"
    name: Her little brother
    type: taskInvestment
    system:
      value: 2
      description: <p>She promised to bring him home.</p>
  - _id: taskJuno0000It09
    _key: "!actors.items!taskJuno00000000.taskJuno0000It09"
    name: Big spanner
    type: taskGear
    system:
      value: 1
      weapon: true
      description: <p>The one that is missing from the roll.</p>
