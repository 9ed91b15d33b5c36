_id: actionItem000005
_key: "!items!actionItem000005"
name: Night eyes
type: actionAptitude
folder: inActionAptitude
img: systems/tercet/assets/icons/action/owl.svg
system:
  description: <p>Shift an Effect when the light is poor.</p>
