_id: doublesTobin0000
_key: "!actors!doublesTobin0000"
name: Tobin Achebe
type: doublesCharacter
folder: inDoublesCharact
img: systems/tercet/assets/icons/doubles/top-hat.svg
sort: 2
prototypeToken:
  name: Tobin Achebe
  actorLink: true
  disposition: 1
  texture: { src: systems/tercet/assets/icons/doubles/top-hat.svg }
  sight: { enabled: true }
  displayBars: 40
  bar1: { attribute: health }
  bar2: { attribute: reputation }
system:
  scores: { physique: 3, charm: 5, wits: 3, resources: 3, influence: 4, spirit: 2 }
  ranks: { attributes: average, standings: weak, powers: strong }
  goals:
    tobinFirst:
      name: Find out who forged the will
      award: 2
  concept: An auctioneer who sold one lot too many to the wrong family.
items:
  - _id: doublesTobinIt00
    _key: "!actors.items!doublesTobin0000.doublesTobinIt00"
    name: Auctioneer's patter
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/gavel.svg
    sort: 1
  - _id: doublesTobinIt01
    _key: "!actors.items!doublesTobin0000.doublesTobinIt01"
    name: Never forgets a price
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/price-tag.svg
    sort: 2
  - _id: doublesTobinIt02
    _key: "!actors.items!doublesTobin0000.doublesTobinIt02"
    name: Soft hands
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/gloves.svg
    sort: 3
  - _id: doublesTobinIt03
    _key: "!actors.items!doublesTobin0000.doublesTobinIt03"
    name: Friends below stairs
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/stairs.svg
    sort: 4
  - _id: doublesTobinIt04
    _key: "!actors.items!doublesTobin0000.doublesTobinIt04"
    name: Talks when he is nervous
    type: doublesTrait
    img: systems/tercet/assets/icons/doubles/talk.svg
    sort: 5
  - _id: doublesTobinIt05
    _key: "!actors.items!doublesTobin0000.doublesTobinIt05"
    name: Borrowed voice
    type: doublesPower
    img: systems/tercet/assets/icons/doubles/lips.svg
    sort: 6
    system:
      description: <p>Speak in any voice that you have heard today.</p>
      kind: rating
      rating: 5
  - _id: doublesTobinIt06
    _key: "!actors.items!doublesTobin0000.doublesTobinIt06"
    name: Lucky streak
    type: doublesPower
    img: systems/tercet/assets/icons/doubles/clover.svg
    sort: 7
    system:
      description: <p>Small things fall your way, until they stop.</p>
      kind: pool
      rating: 2
  - _id: doublesTobinIt07
    _key: "!actors.items!doublesTobin0000.doublesTobinIt07"
    name: Lockpicks
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/lockpicks.svg
    sort: 8
    system:
      description: <p>Bought as a curiosity, he says.</p>
      difficulty: 2
  - _id: doublesTobinIt08
    _key: "!actors.items!doublesTobin0000.doublesTobinIt08"
    name: Fine coat
    type: doublesProp
    img: systems/tercet/assets/icons/doubles/pirate-coat.svg
    sort: 9
    system:
      description: <p>Opens more doors than the lockpicks.</p>
      difficulty: 3
