_id: taskGuard0000000
_key: "!actors!taskGuard0000000"
name: Night guard
type: taskExtra
folder: inTaskExtra00000
img: systems/tercet/assets/task.svg
sort: 5
prototypeToken:
  name: Night guard
  actorLink: false
  disposition: -1
  texture: { src: systems/tercet/assets/task.svg }
  displayBars: 40
  bar1: { attribute: core }
system:
  coreDice: 3
  stats: { perception: 1, courage: -1 }
  notes: <p>Would rather finish the crossword.</p>
items:
  - _id: taskGuard000It00
    _key: "!actors.items!taskGuard0000000.taskGuard000It00"
    name: Keeping watch
    type: taskSkill
    system:
      value: 2
      description: <p>Hears a floorboard two rooms away.</p>
  - _id: taskGuard000It01
    _key: "!actors.items!taskGuard0000000.taskGuard000It01"
    name: Heavy torch
    type: taskGear
    system:
      value: 1
      weapon: true
      description: <p>Lights things up, or knocks them down.</p>
