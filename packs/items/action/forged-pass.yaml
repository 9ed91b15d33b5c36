_id: actionItem000013
_key: "!items!actionItem000013"
name: Forged pass
type: actionGear
folder: inActionGear0000
img: systems/tercet/assets/icons/action/stamper.svg
system:
  description: <p>Good enough for a tired guard.</p>
