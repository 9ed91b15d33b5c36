_id: doublesHound0000
_key: "!actors!doublesHound0000"
name: Yard mastiff
type: doublesExtra
folder: inDoublesExtra00
img: systems/tercet/assets/icons/doubles/hound.svg
sort: 15
prototypeToken:
  name: Yard mastiff
  actorLink: false
  disposition: -1
  texture: { src: systems/tercet/assets/icons/doubles/hound.svg }
  displayBars: 40
  bar1: { attribute: health }
  bar2: { attribute: reputation }
system:
  scores: { physique: 5, charm: 1, wits: 2, resources: 1, influence: 0, spirit: 3 }
  concept: Loyal to whoever fed it last.
items:
  - _id: doublesHoundIt00
    _key: "!actors.items!doublesHound0000.doublesHoundIt00"
    name: Keen nose
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/sniffing-dog.svg
    sort: 1
  - _id: doublesHoundIt01
    _key: "!actors.items!doublesHound0000.doublesHoundIt01"
    name: Greedy
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/dog-bowl.svg
    sort: 2
  - _id: doublesHoundIt02
    _key: "!actors.items!doublesHound0000.doublesHoundIt02"
    name: Jaws
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/fangs.svg
    sort: 3
    system:
      weapon: 1
