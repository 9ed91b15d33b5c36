_id: actionItem000002
_key: "!items!actionItem000002"
name: Jury rig
type: actionAbility
img: systems/tercet/assets/action.svg
system:
  description: Add a die when you make do with the wrong tools.
