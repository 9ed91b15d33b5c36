_id: actionItem000005
_key: "!items!actionItem000005"
name: Night eyes
type: actionAptitude
img: systems/tercet/assets/action.svg
system:
  description: Shift an Effect when the light is poor.
