_id: actionWren000000
_key: "!actors!actionWren000000"
name: Wren Halloway
type: actionCharacter
folder: inActionCharacte
img: systems/tercet/assets/icons/action/hood.svg
sort: 1
prototypeToken:
  name: Wren Halloway
  actorLink: true
  disposition: 1
  texture: { src: systems/tercet/assets/icons/action/hood.svg }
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
  concept: A burglar who mostly steals things back.
items:
  - _id: actionWren00It00
    _key: "!actors.items!actionWren000000.actionWren00It00"
    name: Second-storey work
    type: actionAbility
    img: systems/tercet/assets/icons/action/ladder.svg
    system:
      description: <p>Add a die when you act from a roof, a ledge or a rafter.</p>
  - _id: actionWren00It01
    _key: "!actors.items!actionWren000000.actionWren00It01"
    name: Light fingers
    type: actionAptitude
    img: systems/tercet/assets/icons/action/snatch.svg
    system:
      description: <p>Shift an Effect when nobody is meant to notice.</p>
  - _id: actionWren00It02
    _key: "!actors.items!actionWren000000.actionWren00It02"
    name: The night ferries
    type: actionKnowledge
    img: systems/tercet/assets/icons/action/paddles.svg
    system:
      description: <p>Who crosses the river after dark, and what they pay.</p>
  - _id: actionWren00It03
    _key: "!actors.items!actionWren000000.actionWren00It03"
    name: Roll of picks
    type: actionGear
    img: systems/tercet/assets/icons/action/lockpicks.svg
    system:
      description: <p>Eleven picks and a bent spoon.</p>
