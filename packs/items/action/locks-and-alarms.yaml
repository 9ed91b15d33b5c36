_id: actionItem000010
_key: "!items!actionItem000010"
name: Locks and alarms
type: actionKnowledge
folder: inActionKnowledg
img: systems/tercet/assets/icons/action/padlock.svg
system:
  description: <p>How they are built, and where the maker saved money.</p>
