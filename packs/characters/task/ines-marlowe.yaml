_id: taskInes00000000
_key: "!actors!taskInes00000000"
name: Ines Marlowe
type: taskCharacter
folder: inTaskCharacter0
img: systems/tercet/assets/icons/task/woman-elf-face.svg
sort: 3
prototypeToken:
  name: Ines Marlowe
  actorLink: true
  disposition: 1
  texture: { src: systems/tercet/assets/icons/task/woman-elf-face.svg }
  sight: { enabled: true }
  displayBars: 40
  bar1: { attribute: core }
  bar2: { attribute: plot }
system:
  coreDice: 4
  stats: { strength: -1, intelligence: 2, willpower: 1, perception: 1 }
  concept: A weather presenter whose forecasts have begun to obey her.
items:
  - _id: taskInes0000It00
    _key: "!actors.items!taskInes00000000.taskInes0000It00"
    name: Head for figures
    type: taskTalent
    img: systems/tercet/assets/icons/task/abacus.svg
    system:
      value: 1
      description: <p>Does the sum before you finish asking.</p>
  - _id: taskInes0000It01
    _key: "!actors.items!taskInes00000000.taskInes0000It01"
    name: Scientist
    type: taskFocus
    img: systems/tercet/assets/icons/task/erlenmeyer.svg
    system:
      value: 2
      description: <p>Measure first, panic later.</p>
  - _id: taskInes0000It02
    _key: "!actors.items!taskInes00000000.taskInes0000It02"
    name: Pocket storm
    type: taskPower
    img: systems/tercet/assets/icons/task/lightning-storm.svg
    system:
      value: 3
      tier: fantastic
      description: <p>A thundercloud the size of a sofa.</p>
  - _id: taskInes0000It03
    _key: "!actors.items!taskInes00000000.taskInes0000It03"
    name: Meteorology
    type: taskSkill
    img: systems/tercet/assets/icons/task/sun-cloud.svg
    system:
      value: 4
      inFocus: true
      description: <p>Clouds, fronts and pressure.</p>
  - _id: taskInes0000It04
    _key: "!actors.items!taskInes00000000.taskInes0000It04"
    name: Public speaking
    type: taskSkill
    img: systems/tercet/assets/icons/task/public-speaker.svg
    system:
      value: 1
      group: true
      description: <p>Any audience, any excuse.</p>
  - _id: taskInes0000It05
    _key: "!actors.items!taskInes00000000.taskInes0000It05"
    name: Brass barometer
    type: taskGear
    img: systems/tercet/assets/icons/task/speedometer.svg
    system:
      value: 1
      unit: points
      description: <p>Taps back.</p>
  - _id: taskInes0000It06
    _key: "!actors.items!taskInes00000000.taskInes0000It06"
    name: Being believed
    type: taskInvestment
    img: systems/tercet/assets/icons/task/thumb-up.svg
    system:
      value: 1
      description: <p>She was right about the hail.</p>
  - _id: taskInes0000It07
    _key: "!actors.items!taskInes00000000.taskInes0000It07"
    name: Umbrella
    type: taskGear
    img: systems/tercet/assets/icons/task/umbrella.svg
    system:
      value: 1
      weapon: true
      description: <p>She always knows when to bring it.</p>
