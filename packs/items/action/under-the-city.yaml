_id: actionItem000009
_key: "!items!actionItem000009"
name: Under the city
type: actionKnowledge
img: systems/tercet/assets/action.svg
system:
  description: Drains, cellars and the doors between them.
