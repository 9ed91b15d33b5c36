_id: actionItem000017
_key: "!items!actionItem000017"
name: One more question
type: actionAbility
folder: inActionAbility0
img: systems/tercet/assets/icons/action/think.svg
system:
  description: <p>Add a die when you press someone who thought the talk was over.</p>
