_id: actionItem000018
_key: "!items!actionItem000018"
name: Strong swimmer
type: actionAptitude
folder: inActionAptitude
img: systems/tercet/assets/icons/action/swimfins.svg
system:
  description: <p>Shift an Effect in deep or fast water.</p>
