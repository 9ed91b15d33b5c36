_id: actionItem000003
_key: "!items!actionItem000003"
name: Last one standing
type: actionAbility
img: systems/tercet/assets/action.svg
system:
  description: Add a die when a friend in this scene has taken Harm.
