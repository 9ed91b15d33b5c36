_id: actionItem000012
_key: "!items!actionItem000012"
name: Rope and grapnel
type: actionGear
folder: inActionGear0000
img: systems/tercet/assets/icons/action/rope-coil.svg
system:
  description: <p>Twenty paces of it, knotted.</p>
