_id: actionOsric00000
_key: "!actors!actionOsric00000"
name: Osric Vane
type: actionCharacter
folder: inActionCharacte
img: systems/tercet/assets/icons/action/beard.svg
sort: 2
prototypeToken:
  name: Osric Vane
  actorLink: true
  disposition: 1
  texture: { src: systems/tercet/assets/icons/action/beard.svg }
  sight: { enabled: true }
  displayBars: 40
  bar1: { attribute: stress }
  bar2: { attribute: edge }
system:
  dots: { move: 1, find: 1, modify: 1, study: 2, plan: 2, command: 1, sway: 1 }
  bases: { edge: 1 }
  distinctions:
    first: Has read about this
    second: Too polite to run
    third: Keeps every receipt
  concept: A disbarred notary with a long memory.
items:
  - _id: actionOsric0It00
    _key: "!actors.items!actionOsric00000.actionOsric0It00"
    name: I planned for this
    type: actionAbility
    img: systems/tercet/assets/icons/action/chess-knight.svg
    system:
      description: <p>Add a die when you name a precaution that you took earlier.</p>
  - _id: actionOsric0It01
    _key: "!actors.items!actionOsric00000.actionOsric0It01"
    name: Steady hands
    type: actionAptitude
    img: systems/tercet/assets/icons/action/hand.svg
    system:
      description: <p>Shift an Effect in slow, delicate work.</p>
  - _id: actionOsric0It02
    _key: "!actors.items!actionOsric00000.actionOsric0It02"
    name: Old contracts
    type: actionKnowledge
    img: systems/tercet/assets/icons/action/contract.svg
    system:
      description: <p>Wills, deeds and the loopholes in them.</p>
  - _id: actionOsric0It03
    _key: "!actors.items!actionOsric00000.actionOsric0It03"
    name: Shuttered lantern
    type: actionGear
    img: systems/tercet/assets/icons/action/old-lantern.svg
    system:
      description: <p>Throws a beam no wider than a finger.</p>
