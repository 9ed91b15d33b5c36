_id: actionItem000015
_key: "!items!actionItem000015"
name: Field kit
type: actionGear
img: systems/tercet/assets/action.svg
system:
  description: Needle, thread, spirits and clean linen.
