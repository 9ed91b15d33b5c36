_id: actionItem000011
_key: "!items!actionItem000011"
name: Local superstitions
type: actionKnowledge
folder: inActionKnowledg
img: systems/tercet/assets/icons/action/horseshoe.svg
system:
  description: <p>What people here will not do, and on which days.</p>
