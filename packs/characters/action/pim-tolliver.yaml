_id: actionPim0000000
_key: "!actors!actionPim0000000"
name: Pim Tolliver
type: actionCharacter
folder: inActionCharacte
img: systems/tercet/assets/icons/action/bandit.svg
sort: 4
prototypeToken:
  name: Pim Tolliver
  actorLink: true
  disposition: 1
  texture: { src: systems/tercet/assets/icons/action/bandit.svg }
  sight: { enabled: true }
  displayBars: 40
  bar1: { attribute: stress }
  bar2: { attribute: edge }
system:
  dots: { sneak: 1, move: 1, find: 1, grift: 3, sway: 2, read: 1 }
  bases: { edge: 1 }
  distinctions:
    first: Has a cousin there
    second: Cannot resist a wager
    third: Overdressed
  concept: An actor between engagements, for the sixth year running.
items:
  - _id: actionPim000It00
    _key: "!actors.items!actionPim0000000.actionPim000It00"
    name: Borrowed face
    type: actionAbility
    img: systems/tercet/assets/icons/action/duality-mask.svg
    system:
      description: <p>Add a die when you pass as someone whom you have watched.</p>
  - _id: actionPim000It01
    _key: "!actors.items!actionPim0000000.actionPim000It01"
    name: Good listener
    type: actionAptitude
    img: systems/tercet/assets/icons/action/sound-waves.svg
    system:
      description: <p>Shift an Effect when you let the other person talk.</p>
  - _id: actionPim000It02
    _key: "!actors.items!actionPim0000000.actionPim000It02"
    name: Fine manners
    type: actionKnowledge
    img: systems/tercet/assets/icons/action/teapot.svg
    system:
      description: <p>Titles, seating plans and which fork insults whom.</p>
  - _id: actionPim000It03
    _key: "!actors.items!actionPim0000000.actionPim000It03"
    name: Case of calling cards
    type: actionGear
    img: systems/tercet/assets/icons/action/briefcase.svg
    system:
      description: <p>Nine names, all of them engraved.</p>
