_id: actionItem000016
_key: "!items!actionItem000016"
name: Take the blame
type: actionAbility
img: systems/tercet/assets/action.svg
system:
  description: Add a die when you draw suspicion from a friend onto yourself.
