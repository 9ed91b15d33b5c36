_id: actionItem000002
_key: "!items!actionItem000002"
name: Jury rig
type: actionAbility
folder: inActionAbility0
img: systems/tercet/assets/icons/action/tinker.svg
system:
  description: <p>Add a die when you make do with the wrong tools.</p>
