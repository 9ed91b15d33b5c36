_id: taskGoose0000000
_key: "!actors!taskGoose0000000"
name: Guard goose
type: taskExtra
folder: inTaskExtra00000
img: systems/tercet/assets/icons/task/goose.svg
sort: 8
prototypeToken:
  name: Guard goose
  actorLink: false
  disposition: -1
  texture: { src: systems/tercet/assets/icons/task/goose.svg }
  displayBars: 40
  bar1: { attribute: core }
system:
  coreDice: 2
  stats: { dexterity: 1, perception: 2, courage: 3, size: -2 }
  concept: Cannot be bribed, reasoned with or outrun.
items:
  - _id: taskGoose000It00
    _key: "!actors.items!taskGoose0000000.taskGoose000It00"
    name: Dreadful noise
    type: taskTalent
    img: systems/tercet/assets/icons/task/screaming.svg
    system:
      value: 2
      description: <p>Wakes the whole street.</p>
  - _id: taskGoose000It01
    _key: "!actors.items!taskGoose0000000.taskGoose000It01"
    name: Beak
    type: taskGear
    img: systems/tercet/assets/icons/task/bird-mask.svg
    system:
      value: 1
      weapon: true
      description: <p>At the height of a knee.</p>
