_id: doublesAdvoc0000
_key: "!actors!doublesAdvoc0000"
name: Guild advocate
type: doublesExtra
folder: inDoublesExtra00
img: systems/tercet/assets/icons/doubles/scales.svg
sort: 13
prototypeToken:
  name: Guild advocate
  actorLink: false
  disposition: -1
  texture: { src: systems/tercet/assets/icons/doubles/scales.svg }
  displayBars: 40
  bar1: { attribute: health }
  bar2: { attribute: reputation }
system:
  scores: { physique: 2, charm: 5, wits: 5, resources: 4, influence: 5, spirit: 3 }
  concept: Attacks Reputation, and only before an audience.
items:
  - _id: doublesAdvocIt00
    _key: "!actors.items!doublesAdvoc0000.doublesAdvocIt00"
    name: Quotes the charter
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/scroll-quill.svg
    sort: 1
  - _id: doublesAdvocIt01
    _key: "!actors.items!doublesAdvoc0000.doublesAdvocIt01"
    name: Needs to be liked
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/charm.svg
    sort: 2
  - _id: doublesAdvocIt02
    _key: "!actors.items!doublesAdvoc0000.doublesAdvocIt02"
    name: Sheaf of precedents
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/papers.svg
    sort: 3
    system:
      weapon: 1
      strikes: reputation
      difficulty: 3
