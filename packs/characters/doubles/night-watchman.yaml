_id: doublesWatch0000
_key: "!actors!doublesWatch0000"
name: Night watchman
type: doublesExtra
folder: inDoublesExtra00
img: systems/tercet/assets/icons/doubles/guards.svg
sort: 11
prototypeToken:
  name: Night watchman
  actorLink: false
  disposition: -1
  texture: { src: systems/tercet/assets/icons/doubles/guards.svg }
  displayBars: 40
  bar1: { attribute: health }
  bar2: { attribute: reputation }
system:
  scores: { physique: 3, charm: 2, wits: 3, resources: 2, influence: 2, spirit: 2 }
  concept: Would rather shout for help than fight.
items:
  - _id: doublesWatchIt00
    _key: "!actors.items!doublesWatch0000.doublesWatchIt00"
    name: Knows his round
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/walk.svg
    sort: 1
  - _id: doublesWatchIt01
    _key: "!actors.items!doublesWatch0000.doublesWatchIt01"
    name: Half asleep
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/sleepy.svg
    sort: 2
  - _id: doublesWatchIt02
    _key: "!actors.items!doublesWatch0000.doublesWatchIt02"
    name: Cudgel
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/wood-club.svg
    sort: 3
    system:
      weapon: 1
      difficulty: 1
