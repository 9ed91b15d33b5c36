_id: doublesNeve00000
_key: "!actors!doublesNeve00000"
name: Neve Sandoval
type: doublesCharacter
folder: inDoublesCharact
img: systems/tercet/assets/icons/doubles/witch-face.svg
sort: 3
prototypeToken:
  name: Neve Sandoval
  actorLink: true
  disposition: 1
  texture: { src: systems/tercet/assets/icons/doubles/witch-face.svg }
  sight: { enabled: true }
  displayBars: 40
  bar1: { attribute: health }
  bar2: { attribute: reputation }
system:
  scores: { physique: 2, charm: 3, wits: 4, resources: 5, influence: 4, spirit: 4 }
  ranks: { attributes: weak, standings: strong, powers: average }
  goals:
    neveFirst:
      name: Map the drowned quarter
      award: 2
  concept: A canal surveyor with a private income and a list of grudges.
items:
  - _id: doublesNeve0It00
    _key: "!actors.items!doublesNeve00000.doublesNeve0It00"
    name: Canal surveyor
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/sextant.svg
    sort: 1
  - _id: doublesNeve0It01
    _key: "!actors.items!doublesNeve00000.doublesNeve0It01"
    name: Old money
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/coins.svg
    sort: 2
  - _id: doublesNeve0It02
    _key: "!actors.items!doublesNeve00000.doublesNeve0It02"
    name: Reads the small print
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/spectacles.svg
    sort: 3
  - _id: doublesNeve0It03
    _key: "!actors.items!doublesNeve00000.doublesNeve0It03"
    name: Short of breath
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/lungs.svg
    sort: 4
  - _id: doublesNeve0It04
    _key: "!actors.items!doublesNeve00000.doublesNeve0It04"
    name: Patient as silt
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/hourglass.svg
    sort: 5
  - _id: doublesNeve0It05
    _key: "!actors.items!doublesNeve00000.doublesNeve0It05"
    name: Water sense
    type: doublesPower
    img: systems/tercet/assets/icons/doubles/water-drop.svg
    sort: 6
    system:
      description: <p>Feel where water runs, through stone or in the dark.</p>
      kind: rating
      rating: 4
  - _id: doublesNeve0It06
    _key: "!actors.items!doublesNeve00000.doublesNeve0It06"
    name: Survey maps
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/treasure-map.svg
    sort: 7
    system:
      description: <p>They show three tunnels that the city denies.</p>
      difficulty: 3
  - _id: doublesNeve0It07
    _key: "!actors.items!doublesNeve00000.doublesNeve0It07"
    name: Sword cane
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/bo.svg
    sort: 8
    system:
      description: <p>Mostly a cane.</p>
      weapon: 1
      difficulty: 3
  - _id: doublesNeve0It08
    _key: "!actors.items!doublesNeve00000.doublesNeve0It08"
    name: Shuttered lantern
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/old-lantern.svg
    sort: 9
    system:
      description: <p>Light where you want it, and nowhere else.</p>
      difficulty: 1
