_id: actionItem000000
_key: "!items!actionItem000000"
name: First through the gap
type: actionAbility
folder: inActionAbility0
img: systems/tercet/assets/icons/action/sprint.svg
system:
  description: <p>Add a die when you go ahead of the others into the unknown.</p>
