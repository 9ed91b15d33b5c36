_id: doublesCorin0000
_key: "!actors!doublesCorin0000"
name: Corin Dray
type: doublesCharacter
folder: inDoublesCharact
img: systems/tercet/assets/icons/doubles/jester-hat.svg
sort: 4
prototypeToken:
  name: Corin Dray
  actorLink: true
  disposition: 1
  texture: { src: systems/tercet/assets/icons/doubles/jester-hat.svg }
  sight: { enabled: true }
  displayBars: 40
  bar1: { attribute: health }
  bar2: { attribute: reputation }
system:
  scores: { physique: 6, charm: 3, wits: 4, resources: 2, influence: 2, spirit: 5 }
  ranks: { attributes: strong, standings: weak, powers: average }
  goals:
    corinFirst:
      name: Cast one perfect bell
      award: 2
  concept: A bell founder who went deaf in one ear and took up listening.
items:
  - _id: doublesCorinIt00
    _key: "!actors.items!doublesCorin0000.doublesCorinIt00"
    name: Bell founder
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/ringing-bell.svg
    sort: 1
  - _id: doublesCorinIt01
    _key: "!actors.items!doublesCorin0000.doublesCorinIt01"
    name: Deaf in one ear
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/hearing-disabled.svg
    sort: 2
  - _id: doublesCorinIt02
    _key: "!actors.items!doublesCorin0000.doublesCorinIt02"
    name: Slow to anger
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/turtle.svg
    sort: 3
  - _id: doublesCorinIt03
    _key: "!actors.items!doublesCorin0000.doublesCorinIt03"
    name: Carries more than his share
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/weight-lifting-up.svg
    sort: 4
  - _id: doublesCorinIt04
    _key: "!actors.items!doublesCorin0000.doublesCorinIt04"
    name: Raised in a choir
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/sing.svg
    sort: 5
  - _id: doublesCorinIt05
    _key: "!actors.items!doublesCorin0000.doublesCorinIt05"
    name: Ringing blow
    type: doublesPower
    img: systems/tercet/assets/icons/doubles/resonance.svg
    sort: 6
    system:
      description: <p>Strike a thing so that it shakes itself apart.</p>
      kind: pool
      rating: 4
  - _id: doublesCorinIt06
    _key: "!actors.items!doublesCorin0000.doublesCorinIt06"
    name: Foundry hammer
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/flat-hammer.svg
    sort: 7
    system:
      description: <p>Its head is the size of a loaf.</p>
      weapon: 2
      difficulty: 2
  - _id: doublesCorinIt07
    _key: "!actors.items!doublesCorin0000.doublesCorinIt07"
    name: Leather apron
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/leather-vest.svg
    sort: 8
    system:
      description: <p>Proof against sparks and most knives.</p>
      difficulty: 1
