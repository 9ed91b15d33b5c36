_id: actionItem000006
_key: "!items!actionItem000006"
name: Forgettable
type: actionAptitude
img: systems/tercet/assets/action.svg
system:
  description: Shift an Effect when it helps that no one recalls your face.
