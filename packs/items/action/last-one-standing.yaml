_id: actionItem000003
_key: "!items!actionItem000003"
name: Last one standing
type: actionAbility
folder: inActionAbility0
img: systems/tercet/assets/icons/action/tattered-banner.svg
system:
  description: <p>Add a die when a friend in this scene has taken Harm.</p>
