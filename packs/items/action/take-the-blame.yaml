_id: actionItem000016
_key: "!items!actionItem000016"
name: Take the blame
type: actionAbility
folder: inActionAbility0
img: systems/tercet/assets/icons/action/pointing.svg
system:
  description: <p>Add a die when you draw suspicion from a friend onto yourself.</p>
