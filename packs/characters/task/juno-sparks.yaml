_id: taskJuno00000000
_key: "!actors!taskJuno00000000"
name: Juno Sparks
type: taskCharacter
img: systems/tercet/assets/task.svg
sort: 1
prototypeToken: { name: Juno Sparks, actorLink: true, disposition: 1, bar1: { attribute: core } }
system:
  coreDice: 4
  stats: { strength: -1, dexterity: 2, intelligence: 1, perception: 1 }
  notes: A lift mechanic who has never met a door that she respected.
items:
  - _id: taskJuno0000It00
    _key: "!actors.items!taskJuno00000000.taskJuno0000It00"
    name: Nimble fingers
    type: taskTalent
    system:
      value: 1
      description: Small parts, tight corners, no time.
  - _id: taskJuno0000It01
    _key: "!actors.items!taskJuno00000000.taskJuno0000It01"
    name: Fast talker
    type: taskTalent
    system:
      value: 1
      description: Finishes the excuse before anyone has objected.
  - _id: taskJuno0000It02
    _key: "!actors.items!taskJuno00000000.taskJuno0000It02"
    name: Mechanic
    type: taskFocus
    system:
      value: 1
      description: Anything with a cog, a cable or a fuse.
  - _id: taskJuno0000It03
    _key: "!actors.items!taskJuno00000000.taskJuno0000It03"
    name: Magnet hands
    type: taskPower
    system:
      value: 2
      tier: extraordinary
      description: Pulls loose iron to her from across a room.
  - _id: taskJuno0000It04
    _key: "!actors.items!taskJuno00000000.taskJuno0000It04"
    name: Lockpicking
    type: taskSkill
    system:
      value: 3
      inFocus: true
      description: Pins, dials and padlocks.
  - _id: taskJuno0000It05
    _key: "!actors.items!taskJuno00000000.taskJuno0000It05"
    name: Athletics
    type: taskSkill
    system:
      value: 1
      group: true
      description: Running, climbing and landing.
  - _id: taskJuno0000It06
    _key: "!actors.items!taskJuno00000000.taskJuno0000It06"
    name: Tool roll
    type: taskGear
    system:
      value: 2
      unit: points
      description: Her grandmother's, with one spanner missing.
  - _id: taskJuno0000It07
    _key: "!actors.items!taskJuno00000000.taskJuno0000It07"
    name: All or nothing
    type: taskStunt
    system:
      value: 3
      cost: 2
      description: Throw everything into one try.
  - _id: taskJuno0000It08
    _key: "!actors.items!taskJuno00000000.taskJuno0000It08"
    name: Her little brother
    type: taskInvestment
    system:
      value: 2
      description: She promised to bring him home.
  - _id: taskJuno0000It09
    _key: "!actors.items!taskJuno00000000.taskJuno0000It09"
    name: Big spanner
    type: taskGear
    system:
      value: 1
      weapon: true
      description: The one that is missing from the roll.
