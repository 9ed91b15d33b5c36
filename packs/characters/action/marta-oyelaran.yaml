_id: actionMarta00000
_key: "!actors!actionMarta00000"
name: Marta Oyelaran
type: actionCharacter
folder: inActionCharacte
img: systems/tercet/assets/icons/action/barbute.svg
sort: 3
prototypeToken:
  name: Marta Oyelaran
  actorLink: true
  disposition: 1
  texture: { src: systems/tercet/assets/icons/action/barbute.svg }
  sight: { enabled: true }
  displayBars: 40
  bar1: { attribute: stress }
  bar2: { attribute: edge }
system:
  dots: { assault: 3, grasp: 2, move: 1, command: 2, read: 1 }
  bases: { edge: 1 }
  distinctions:
    first: Counts heads twice
    second: Hates a fair fight
    third: Sings to horses
  concept: A ferry guard who left when the tolls turned cruel.
items:
  - _id: actionMarta0It00
    _key: "!actors.items!actionMarta00000.actionMarta0It00"
    name: Hold the door
    type: actionAbility
    img: systems/tercet/assets/icons/action/closed-doors.svg
    system:
      description: <p>Add a die when you stand between a friend and the danger.</p>
  - _id: actionMarta0It01
    _key: "!actors.items!actionMarta00000.actionMarta0It01"
    name: Hard to budge
    type: actionAptitude
    img: systems/tercet/assets/icons/action/anvil.svg
    system:
      description: <p>Shift an Effect when weight and stubbornness matter.</p>
  - _id: actionMarta0It02
    _key: "!actors.items!actionMarta00000.actionMarta0It02"
    name: Barracks talk
    type: actionKnowledge
    img: systems/tercet/assets/icons/action/barracks-tent.svg
    system:
      description: <p>Who commands whom, and who really does.</p>
  - _id: actionMarta0It03
    _key: "!actors.items!actionMarta00000.actionMarta0It03"
    name: Boat hook
    type: actionGear
    img: systems/tercet/assets/icons/action/harpoon-trident.svg
    system:
      description: <p>Long enough to end most arguments.</p>
