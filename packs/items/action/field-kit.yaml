_id: actionItem000015
_key: "!items!actionItem000015"
name: Field kit
type: actionGear
folder: inActionGear0000
img: systems/tercet/assets/icons/action/knapsack.svg
system:
  description: <p>Needle, thread, spirits and clean linen.</p>
