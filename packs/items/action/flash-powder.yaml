_id: actionItem000027
_key: "!items!actionItem000027"
name: Flash powder
type: actionGear
folder: inActionGear0000
img: systems/tercet/assets/icons/action/bright-explosion.svg
system:
  description: <p>One pinch, and nobody is looking at you.</p>
  rule: { gives: shift, amount: 2, per: episode, uses: 1 }
