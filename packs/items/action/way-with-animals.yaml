_id: actionItem000007
_key: "!items!actionItem000007"
name: Way with animals
type: actionAptitude
folder: inActionAptitude
img: systems/tercet/assets/icons/action/horse-head.svg
system:
  description: <p>Shift an Effect when a beast must trust you.</p>
