_id: doublesItem00019
_key: "!items!doublesItem00019"
name: Lucky coin
type: doublesProp
folder: inDoublesProp000
img: systems/tercet/assets/icons/doubles/crown-coin.svg
system:
  description: <p>Once in a scene, it gives any roll a nudge.</p>
  rule: { gives: nudge, amount: 1, per: scene, uses: 1 }
