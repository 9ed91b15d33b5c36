_id: actionItem000013
_key: "!items!actionItem000013"
name: Forged pass
type: actionGear
img: systems/tercet/assets/action.svg
system:
  description: Good enough for a tired guard.
