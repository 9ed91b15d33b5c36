_id: taskGoose0000000
_key: "!actors!taskGoose0000000"
name: Guard goose
type: taskExtra
folder: inTaskExtra00000
img: systems/tercet/assets/task.svg
sort: 8
prototypeToken:
  name: Guard goose
  actorLink: false
  disposition: -1
  texture: { src: systems/tercet/assets/task.svg }
  displayBars: 40
  bar1: { attribute: core }
system:
  coreDice: 2
  stats: { dexterity: 1, perception: 2, courage: 3, size: -2 }
  notes: <p>Cannot be bribed, reasoned with or outrun.</p>
items:
  - _id: taskGoose000It00
    _key: "!actors.items!taskGoose0000000.taskGoose000It00"
    name: Dreadful noise
    type: taskTalent
    system:
      value: 2
      description: <p>Wakes the whole street.</p>
  - _id: taskGoose000It01
    _key: "!actors.items!taskGoose0000000.taskGoose000It01"
    name: Beak
    type: taskGear
    system:
      value: 1
      weapon: true
      description: <p>At the height of a knee.</p>
