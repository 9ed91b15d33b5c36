_id: taskBram00000000
_key: "!actors!taskBram00000000"
name: Bram Okoro
type: taskCharacter
img: systems/tercet/assets/task.svg
sort: 2
prototypeToken: { name: Bram Okoro, actorLink: true, disposition: 1, bar1: { attribute: core } }
system:
  coreDice: 4
  stats: { strength: 2, dexterity: -1, endurance: 1, courage: 1, size: 1 }
  notes: A lifeboat volunteer who apologises to the people he throws.
items:
  - _id: taskBram0000It00
    _key: "!actors.items!taskBram00000000.taskBram0000It00"
    name: Steady as a rock
    type: taskTalent
    system:
      value: 1
      description: Keeps his feet and his temper.
  - _id: taskBram0000It01
    _key: "!actors.items!taskBram00000000.taskBram0000It01"
    name: Rescuer
    type: taskFocus
    system:
      value: 1
      description: Getting people out of bad places.
  - _id: taskBram0000It02
    _key: "!actors.items!taskBram00000000.taskBram0000It02"
    name: Foghorn shout
    type: taskPower
    system:
      value: 2
      tier: supernatural
      description: One bellow flattens a fence.
  - _id: taskBram0000It03
    _key: "!actors.items!taskBram00000000.taskBram0000It03"
    name: Wrestling
    type: taskSkill
    system:
      value: 2
      fighting: true
      description: Holds, throws and sitting on people.
  - _id: taskBram0000It04
    _key: "!actors.items!taskBram00000000.taskBram0000It04"
    name: Seamanship
    type: taskSkill
    system:
      value: 2
      group: true
      inFocus: true
      description: Boats, ropes and weather.
  - _id: taskBram0000It05
    _key: "!actors.items!taskBram00000000.taskBram0000It05"
    name: Coil of rope
    type: taskGear
    system:
      value: 1
      description: Thirty metres, never tangled.
  - _id: taskBram0000It06
    _key: "!actors.items!taskBram00000000.taskBram0000It06"
    name: Shoulder charge
    type: taskStunt
    system:
      value: 2
      cost: 1
      description: Arrive all at once.
  - _id: taskBram0000It07
    _key: "!actors.items!taskBram00000000.taskBram0000It07"
    name: The lifeboat crew
    type: taskInvestment
    system:
      value: 3
      description: Nobody is left in the water.
  - _id: taskBram0000It08
    _key: "!actors.items!taskBram00000000.taskBram0000It08"
    name: Boathook
    type: taskGear
    system:
      value: 1
      weapon: true
      description: For pulling people out, as a rule.
