_id: actionItem000022
_key: "!items!actionItem000022"
name: Pry bar
type: actionGear
folder: inActionGear0000
img: systems/tercet/assets/icons/action/lever.svg
system:
  description: <p>Opens most things, and none of them quietly.</p>
