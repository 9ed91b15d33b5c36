_id: doublesDuel00000
_key: "!actors!doublesDuel00000"
name: Hired duellist
type: doublesExtra
folder: inDoublesExtra00
img: systems/tercet/assets/icons/doubles/fencer.svg
sort: 12
prototypeToken:
  name: Hired duellist
  actorLink: false
  disposition: -1
  texture: { src: systems/tercet/assets/icons/doubles/fencer.svg }
  displayBars: 40
  bar1: { attribute: health }
  bar2: { attribute: reputation }
system:
  scores: { physique: 5, charm: 3, wits: 4, resources: 3, influence: 2, spirit: 3 }
  concept: Paid by the touch, and counts aloud.
items:
  - _id: doublesDuel0It00
    _key: "!actors.items!doublesDuel00000.doublesDuel0It00"
    name: Never hurried
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/snail.svg
    sort: 1
  - _id: doublesDuel0It01
    _key: "!actors.items!doublesDuel00000.doublesDuel0It01"
    name: Vain
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/comb.svg
    sort: 2
  - _id: doublesDuel0It02
    _key: "!actors.items!doublesDuel00000.doublesDuel0It02"
    name: Sabre
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/crescent-blade.svg
    sort: 3
    system:
      weapon: 2
      difficulty: 4
