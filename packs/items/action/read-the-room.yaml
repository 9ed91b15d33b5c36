_id: actionItem000001
_key: "!items!actionItem000001"
name: Read the room
type: actionAbility
folder: inActionAbility0
img: systems/tercet/assets/icons/action/eye-target.svg
system:
  description: <p>Add a die when you have watched for a minute before you speak.</p>
