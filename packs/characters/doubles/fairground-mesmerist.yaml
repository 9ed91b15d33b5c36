_id: doublesSeer00000
_key: "!actors!doublesSeer00000"
name: Fairground mesmerist
type: doublesExtra
folder: inDoublesExtra00
img: systems/tercet/assets/icons/doubles/psychic-waves.svg
sort: 16
prototypeToken:
  name: Fairground mesmerist
  actorLink: false
  disposition: -1
  texture: { src: systems/tercet/assets/icons/doubles/psychic-waves.svg }
  displayBars: 40
  bar1: { attribute: health }
  bar2: { attribute: reputation }
system:
  scores: { physique: 2, charm: 4, wits: 4, resources: 2, influence: 3, spirit: 5 }
  concept: Half of the act is real, and she is not sure which half.
items:
  - _id: doublesSeer0It00
    _key: "!actors.items!doublesSeer00000.doublesSeer0It00"
    name: Unblinking
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/eyeball.svg
    sort: 1
  - _id: doublesSeer0It01
    _key: "!actors.items!doublesSeer00000.doublesSeer0It01"
    name: Believes her own posters
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/mirror-mirror.svg
    sort: 2
  - _id: doublesSeer0It02
    _key: "!actors.items!doublesSeer00000.doublesSeer0It02"
    name: Steady gaze
    type: doublesPower
    img: systems/tercet/assets/icons/doubles/all-seeing-eye.svg
    sort: 3
    system:
      description: <p>Roll it to attack Willpower.</p>
      kind: rating
      rating: 6
  - _id: doublesSeer0It03
    _key: "!actors.items!doublesSeer00000.doublesSeer0It03"
    name: Silver pendulum
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/pendulum-swing.svg
    sort: 4
    system:
      weapon: 1
      strikes: willpower
