_id: doublesWatch0000
_key: "!actors!doublesWatch0000"
name: Night watchman
type: doublesExtra
folder: inDoublesExtra00
img: systems/tercet/assets/doubles.svg
sort: 11
prototypeToken:
  name: Night watchman
  actorLink: false
  disposition: -1
  texture: { src: systems/tercet/assets/doubles.svg }
  displayBars: 40
  bar1: { attribute: health }
  bar2: { attribute: reputation }
system:
  scores: { physique: 3, charm: 2, wits: 3, resources: 2, influence: 2, spirit: 2 }
  notes: <p>Would rather shout for help than fight.</p>
items:
  - _id: doublesWatchIt00
    _key: "!actors.items!doublesWatch0000.doublesWatchIt00"
    name: Knows his round
    type: doublesTrait
    sort: 1
  - _id: doublesWatchIt01
    _key: "!actors.items!doublesWatch0000.doublesWatchIt01"
    name: Half asleep
    type: doublesTrait
    sort: 2
  - _id: doublesWatchIt02
    _key: "!actors.items!doublesWatch0000.doublesWatchIt02"
    name: Cudgel
    type: doublesProp
    sort: 3
    system:
      weapon: 1
      difficulty: 1
