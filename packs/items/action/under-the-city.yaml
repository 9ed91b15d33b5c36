_id: actionItem000009
_key: "!items!actionItem000009"
name: Under the city
type: actionKnowledge
folder: inActionKnowledg
img: systems/tercet/assets/icons/action/cave-entrance.svg
system:
  description: <p>Drains, cellars and the doors between them.</p>
