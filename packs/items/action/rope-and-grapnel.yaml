_id: actionItem000012
_key: "!items!actionItem000012"
name: Rope and grapnel
type: actionGear
img: systems/tercet/assets/action.svg
system:
  description: Twenty paces of it, knotted.
