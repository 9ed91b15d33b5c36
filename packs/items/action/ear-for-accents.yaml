_id: actionItem000019
_key: "!items!actionItem000019"
name: Ear for accents
type: actionAptitude
img: systems/tercet/assets/action.svg
system:
  description: Shift an Effect when you place a voice, or borrow one.
