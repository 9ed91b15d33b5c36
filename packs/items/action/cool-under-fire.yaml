_id: actionItem000025
_key: "!items!actionItem000025"
name: Cool under fire
type: actionAbility
folder: inActionAbility0
img: systems/tercet/assets/icons/action/meditation.svg
system:
  description: <p>The worse it looks, the clearer your head.</p>
  rule: { gives: dice, amount: 1, offered: inDanger, trigger: success, counter: stress, by: -1 }
