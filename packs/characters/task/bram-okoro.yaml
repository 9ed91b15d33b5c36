_id: taskBram00000000
_key: "!actors!taskBram00000000"
name: Bram Okoro
type: taskCharacter
folder: inTaskCharacter0
img: systems/tercet/assets/icons/task/miner.svg
sort: 2
prototypeToken:
  name: Bram Okoro
  actorLink: true
  disposition: 1
  texture: { src: systems/tercet/assets/icons/task/miner.svg }
  sight: { enabled: true }
  displayBars: 40
  bar1: { attribute: core }
  bar2: { attribute: plot }
system:
  coreDice: 4
  stats: { strength: 2, dexterity: -1, endurance: 1, courage: 1, size: 1 }
  concept: A lifeboat volunteer who apologises to the people he throws.
items:
  - _id: taskBram0000It00
    _key: "!actors.items!taskBram00000000.taskBram0000It00"
    name: Steady as a rock
    type: taskTalent
    img: systems/tercet/assets/icons/task/rock.svg
    system:
      value: 1
      description: <p>Keeps his feet and his temper.</p>
  - _id: taskBram0000It01
    _key: "!actors.items!taskBram00000000.taskBram0000It01"
    name: Rescuer
    type: taskFocus
    img: systems/tercet/assets/icons/task/life-buoy.svg
    system:
      value: 1
      description: <p>Getting people out of bad places.</p>
  - _id: taskBram0000It02
    _key: "!actors.items!taskBram00000000.taskBram0000It02"
    name: Foghorn shout
    type: taskPower
    img: systems/tercet/assets/icons/task/sonic-shout.svg
    system:
      value: 2
      tier: supernatural
      description: <p>One bellow flattens a fence.</p>
  - _id: taskBram0000It03
    _key: "!actors.items!taskBram00000000.taskBram0000It03"
    name: Wrestling
    type: taskSkill
    img: systems/tercet/assets/icons/task/grab.svg
    system:
      value: 2
      fighting: true
      description: <p>Holds, throws and sitting on people.</p>
  - _id: taskBram0000It04
    _key: "!actors.items!taskBram00000000.taskBram0000It04"
    name: Seamanship
    type: taskSkill
    img: systems/tercet/assets/icons/task/ship-wheel.svg
    system:
      value: 2
      group: true
      inFocus: true
      description: <p>Boats, ropes and weather.</p>
  - _id: taskBram0000It05
    _key: "!actors.items!taskBram00000000.taskBram0000It05"
    name: Coil of rope
    type: taskGear
    img: systems/tercet/assets/icons/task/rope-coil.svg
    system:
      value: 1
      description: <p>Thirty metres, never tangled.</p>
  - _id: taskBram0000It06
    _key: "!actors.items!taskBram00000000.taskBram0000It06"
    name: Shoulder charge
    type: taskStunt
    img: systems/tercet/assets/icons/task/charging-bull.svg
    system:
      value: 2
      cost: 1
      description: <p>Arrive all at once.</p>
  - _id: taskBram0000It07
    _key: "!actors.items!taskBram00000000.taskBram0000It07"
    name: The lifeboat crew
    type: taskInvestment
    img: systems/tercet/assets/icons/task/three-friends.svg
    system:
      value: 3
      description: <p>Nobody is left in the water.</p>
  - _id: taskBram0000It08
    _key: "!actors.items!taskBram00000000.taskBram0000It08"
    name: Boathook
    type: taskGear
    img: systems/tercet/assets/icons/task/harpoon-trident.svg
    system:
      value: 1
      weapon: true
      description: <p>For pulling people out, as a rule.</p>
