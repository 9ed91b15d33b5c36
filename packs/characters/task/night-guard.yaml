_id: taskGuard0000000
_key: "!actors!taskGuard0000000"
name: Night guard
type: taskExtra
folder: inTaskExtra00000
img: systems/tercet/assets/icons/task/police-officer-head.svg
sort: 5
prototypeToken:
  name: Night guard
  actorLink: false
  disposition: -1
  texture: { src: systems/tercet/assets/icons/task/police-officer-head.svg }
  displayBars: 40
  bar1: { attribute: core }
system:
  coreDice: 3
  stats: { perception: 1, courage: -1 }
  concept: Would rather finish the crossword.
items:
  - _id: taskGuard000It00
    _key: "!actors.items!taskGuard0000000.taskGuard000It00"
    name: Keeping watch
    type: taskSkill
    img: systems/tercet/assets/icons/task/watchtower.svg
    system:
      value: 2
      description: <p>Hears a floorboard two rooms away.</p>
  - _id: taskGuard000It01
    _key: "!actors.items!taskGuard0000000.taskGuard000It01"
    name: Heavy torch
    type: taskGear
    img: systems/tercet/assets/icons/task/flashlight.svg
    system:
      value: 1
      weapon: true
      description: <p>Lights things up, or knocks them down.</p>
