_id: actionItem000018
_key: "!items!actionItem000018"
name: Strong swimmer
type: actionAptitude
img: systems/tercet/assets/action.svg
system:
  description: Shift an Effect in deep or fast water.
