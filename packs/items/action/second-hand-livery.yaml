_id: actionItem000023
_key: "!items!actionItem000023"
name: Second-hand livery
type: actionGear
folder: inActionGear0000
img: systems/tercet/assets/icons/action/pirate-coat.svg
system:
  description: <p>The right colours for one great house, if no one looks at the cuffs.</p>
