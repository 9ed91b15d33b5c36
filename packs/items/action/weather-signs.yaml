_id: actionItem000021
_key: "!items!actionItem000021"
name: Weather signs
type: actionKnowledge
folder: inActionKnowledg
img: systems/tercet/assets/icons/action/sun-cloud.svg
system:
  description: <p>Shift an Effect when you have chosen your hour by the sky.</p>
