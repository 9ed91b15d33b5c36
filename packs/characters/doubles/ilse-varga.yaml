_id: doublesIlse00000
_key: "!actors!doublesIlse00000"
name: Ilse Varga
type: doublesCharacter
folder: inDoublesCharact
img: systems/tercet/assets/icons/doubles/swordwoman.svg
sort: 1
prototypeToken:
  name: Ilse Varga
  actorLink: true
  disposition: 1
  texture: { src: systems/tercet/assets/icons/doubles/swordwoman.svg }
  sight: { enabled: true }
  displayBars: 40
  bar1: { attribute: health }
  bar2: { attribute: reputation }
system:
  scores: { physique: 5, charm: 4, wits: 4, resources: 4, influence: 3, spirit: 4 }
  ranks: { attributes: strong, standings: average, powers: weak }
  goals:
    ilseFirst:
      name: Win back the fencing school
      award: 2
  concept: A fencing teacher whose last pupil left owing a year's fees.
items:
  - _id: doublesIlse0It00
    _key: "!actors.items!doublesIlse00000.doublesIlse0It00"
    name: Fencing teacher
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/fencer.svg
    sort: 1
  - _id: doublesIlse0It01
    _key: "!actors.items!doublesIlse00000.doublesIlse0It01"
    name: Quick on her feet
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/wingfoot.svg
    sort: 2
  - _id: doublesIlse0It02
    _key: "!actors.items!doublesIlse00000.doublesIlse0It02"
    name: Cannot ignore an insult
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/angry-eyes.svg
    sort: 3
  - _id: doublesIlse0It03
    _key: "!actors.items!doublesIlse00000.doublesIlse0It03"
    name: Knows every rooftop
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/village.svg
    sort: 4
  - _id: doublesIlse0It04
    _key: "!actors.items!doublesIlse00000.doublesIlse0It04"
    name: Honest face
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/angel-outfit.svg
    sort: 5
  - _id: doublesIlse0It05
    _key: "!actors.items!doublesIlse00000.doublesIlse0It05"
    name: Second wind
    type: doublesPower
    img: systems/tercet/assets/icons/doubles/wind-slap.svg
    sort: 6
    system:
      description: <p>Draw on it when anyone else would have stopped.</p>
      kind: pool
      rating: 3
  - _id: doublesIlse0It06
    _key: "!actors.items!doublesIlse00000.doublesIlse0It06"
    name: Rapier
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/stiletto.svg
    sort: 7
    system:
      description: <p>Plain steel, well kept.</p>
      weapon: 1
      difficulty: 3
  - _id: doublesIlse0It07
    _key: "!actors.items!doublesIlse00000.doublesIlse0It07"
    name: Grappling line
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/grapple.svg
    sort: 8
    system:
      description: <p>Twenty yards of silk and a padded hook.</p>
      difficulty: 2
  - _id: doublesIlse0It08
    _key: "!actors.items!doublesIlse00000.doublesIlse0It08"
    name: Cracked spyglass
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/spyglass.svg
    sort: 9
    system:
      description: <p>Shows two of everything.</p>
      damaged: true
      difficulty: 3
