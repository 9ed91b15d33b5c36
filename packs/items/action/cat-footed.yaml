_id: actionItem000024
_key: "!items!actionItem000024"
name: Cat-footed
type: actionAbility
folder: inActionAbility0
img: systems/tercet/assets/icons/action/cat.svg
system:
  description: <p>Once a scene, no floorboard gives you away.</p>
  rule: { gives: dice, amount: 2, offered: sneak, per: scene, uses: 1 }
