_id: actionItem000020
_key: "!items!actionItem000020"
name: Prices and fences
type: actionKnowledge
folder: inActionKnowledg
img: systems/tercet/assets/icons/action/price-tag.svg
system:
  description: <p>What a thing is worth, and who would pay without asking.</p>
