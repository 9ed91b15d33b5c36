_id: actionWren000000
_key: "!actors!actionWren000000"
name: Wren Halloway
type: actionCharacter
folder: inActionCharacte
img: systems/tercet/assets/action.svg
sort: 1
prototypeToken:
  name: Wren Halloway
  actorLink: true
  disposition: 1
  texture: { src: systems/tercet/assets/action.svg }
  sight: { enabled: true }
  displayBars: 40
  bar1: { attribute: stress }
  bar2: { attribute: edge }
system:
  dots: { assault: 2, grasp: 1, sneak: 2, move: 1, find: 1, grift: 1, read: 1 }
  bases: { edge: 1 }
  distinctions:
    first: Never leaves a door shut
    second: Owes everyone a favour
    third: Laughs when frightened
  notes: <p>A burglar who mostly steals things back.</p>
items:
  - _id: actionWren00It00
    _key: "!actors.items!actionWren000000.actionWren00It00"
    name: Second-storey work
    type: actionAbility
    system:
      description: <p>Add a die when you act from a roof, a ledge or a rafter.</p>
  - _id: actionWren00It01
    _key: "!actors.items!actionWren000000.actionWren00It01"
    name: Light fingers
    type: actionAptitude
    system:
      description: <p>Shift an Effect when nobody is meant to notice.</p>
  - _id: actionWren00It02
    _key: "!actors.items!actionWren000000.actionWren00It02"
    name: The night ferries
    type: actionKnowledge
    system:
      description: <p>Who crosses the river after dark, and what they pay.</p>
  - _id: actionWren00It03
    _key: "!actors.items!actionWren000000.actionWren00It03"
    name: Roll of picks
    type: actionGear
    system:
      description: <p>Eleven picks and a bent spoon.</p>
