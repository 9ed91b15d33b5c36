_id: taskJuno00000000
_key: "!actors!taskJuno00000000"
name: Juno Sparks
type: taskCharacter
folder: inTaskCharacter0
img: systems/tercet/assets/icons/task/steampunk-goggles.svg
sort: 1
prototypeToken:
  name: Juno Sparks
  actorLink: true
  disposition: 1
  texture: { src: systems/tercet/assets/icons/task/steampunk-goggles.svg }
  sight: { enabled: true }
  displayBars: 40
  bar1: { attribute: core }
  bar2: { attribute: plot }
system:
  coreDice: 4
  stats: { strength: -1, dexterity: 2, intelligence: 1, perception: 1 }
  concept: A lift mechanic who has never met a door that she respected.
items:
  - _id: taskJuno0000It00
    _key: "!actors.items!taskJuno00000000.taskJuno0000It00"
    name: Nimble fingers
    type: taskTalent
    img: systems/tercet/assets/icons/task/juggler.svg
    system:
      value: 1
      description: <p>Small parts, tight corners, no time.</p>
  - _id: taskJuno0000It01
    _key: "!actors.items!taskJuno00000000.taskJuno0000It01"
    name: Fast talker
    type: taskTalent
    img: systems/tercet/assets/icons/task/talk.svg
    system:
      value: 1
      description: <p>Finishes the excuse before anyone has objected.</p>
  - _id: taskJuno0000It02
    _key: "!actors.items!taskJuno00000000.taskJuno0000It02"
    name: Mechanic
    type: taskFocus
    img: systems/tercet/assets/icons/task/auto-repair.svg
    system:
      value: 1
      description: <p>Anything with a cog, a cable or a fuse.</p>
  - _id: taskJuno0000It03
    _key: "!actors.items!taskJuno00000000.taskJuno0000It03"
    name: Magnet hands
    type: taskPower
    img: systems/tercet/assets/icons/task/magnet.svg
    system:
      value: 2
      tier: extraordinary
      description: <p>Pulls loose iron to her from across a room.</p>
  - _id: taskJuno0000It04
    _key: "!actors.items!taskJuno00000000.taskJuno0000It04"
    name: Lockpicking
    type: taskSkill
    img: systems/tercet/assets/icons/task/lockpicks.svg
    system:
      value: 3
      inFocus: true
      description: <p>Pins, dials and padlocks.</p>
  - _id: taskJuno0000It05
    _key: "!actors.items!taskJuno00000000.taskJuno0000It05"
    name: Athletics
    type: taskSkill
    img: systems/tercet/assets/icons/task/run.svg
    system:
      value: 1
      group: true
      description: <p>Running, climbing and landing.</p>
  - _id: taskJuno0000It06
    _key: "!actors.items!taskJuno00000000.taskJuno0000It06"
    name: Tool roll
    type: taskGear
    img: systems/tercet/assets/icons/task/toolbox.svg
    system:
      value: 2
      unit: points
      description: <p>Her grandmother's, with one spanner missing.</p>
  - _id: taskJuno0000It07
    _key: "!actors.items!taskJuno00000000.taskJuno0000It07"
    name: All or nothing
    type: taskStunt
    img: systems/tercet/assets/icons/task/rolling-dices.svg
    system:
      value: 3
      cost: 2
      description: <p>Throw everything into one try.</p>
  - _id: taskJuno0000It08
    _key: "!actors.items!taskJuno00000000.taskJuno0000It08"
    name: Her little brother
    type: taskInvestment
    img: systems/tercet/assets/icons/task/lovers.svg
    system:
      value: 2
      description: <p>She promised to bring him home.</p>
  - _id: taskJuno0000It09
    _key: "!actors.items!taskJuno00000000.taskJuno0000It09"
    name: Big spanner
    type: taskGear
    img: systems/tercet/assets/icons/task/spanner.svg
    system:
      value: 1
      weapon: true
      description: <p>The one that is missing from the roll.</p>
