_id: actionItem000008
_key: "!items!actionItem000008"
name: Field medicine
type: actionKnowledge
folder: inActionKnowledg
img: systems/tercet/assets/icons/action/arm-bandage.svg
system:
  description: <p>Shift an Effect when you treat a wound or judge one.</p>
