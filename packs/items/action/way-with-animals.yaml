_id: actionItem000007
_key: "!items!actionItem000007"
name: Way with animals
type: actionAptitude
img: systems/tercet/assets/action.svg
system:
  description: Shift an Effect when a beast must trust you.
