_id: doublesFence0000
_key: "!actors!doublesFence0000"
name: Back-room fence
type: doublesExtra
folder: inDoublesExtra00
img: systems/tercet/assets/icons/doubles/cowled.svg
sort: 14
prototypeToken:
  name: Back-room fence
  actorLink: false
  disposition: -1
  texture: { src: systems/tercet/assets/icons/doubles/cowled.svg }
  displayBars: 40
  bar1: { attribute: health }
  bar2: { attribute: reputation }
system:
  scores: { physique: 2, charm: 4, wits: 5, resources: 5, influence: 3, spirit: 2 }
  concept: Bargains until someone's Willpower gives out.
items:
  - _id: doublesFenceIt00
    _key: "!actors.items!doublesFence0000.doublesFenceIt00"
    name: Smells desperation
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/nose-side.svg
    sort: 1
  - _id: doublesFenceIt01
    _key: "!actors.items!doublesFence0000.doublesFenceIt01"
    name: Owes a favour
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/pay-money.svg
    sort: 2
  - _id: doublesFenceIt02
    _key: "!actors.items!doublesFence0000.doublesFenceIt02"
    name: Jeweller's loupe
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/magnifying-glass.svg
    sort: 3
    system:
      difficulty: 2
  - _id: doublesFenceIt03
    _key: "!actors.items!doublesFence0000.doublesFenceIt03"
    name: Book of debts
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/notebook.svg
    sort: 4
    system:
      weapon: 1
      strikes: willpower
