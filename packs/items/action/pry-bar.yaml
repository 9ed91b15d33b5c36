_id: actionItem000022
_key: "!items!actionItem000022"
name: Pry bar
type: actionGear
img: systems/tercet/assets/action.svg
system:
  description: Opens most things, and none of them quietly.
