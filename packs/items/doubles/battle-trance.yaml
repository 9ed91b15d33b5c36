_id: doublesItem00021
_key: "!items!doublesItem00021"
name: Battle trance
type: doublesPower
folder: inDoublesPower00
img: systems/tercet/assets/icons/doubles/enrage.svg
system:
  description: <p>Twice between rests, a die on an attack. A hit gives back 1 Health.</p>
  rule: { gives: dice, amount: 1, offered: attack, trigger: success, counter: health, by: 1, per: rest, uses: 2 }
  kind: pool
  rating: 0
