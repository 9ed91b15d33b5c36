_id: actionItem000006
_key: "!items!actionItem000006"
name: Forgettable
type: actionAptitude
folder: inActionAptitude
img: systems/tercet/assets/icons/action/invisible.svg
system:
  description: <p>Shift an Effect when it helps that no one recalls your face.</p>
