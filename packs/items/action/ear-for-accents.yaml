_id: actionItem000019
_key: "!items!actionItem000019"
name: Ear for accents
type: actionAptitude
folder: inActionAptitude
img: systems/tercet/assets/icons/action/human-ear.svg
system:
  description: <p>Shift an Effect when you place a voice, or borrow one.</p>
