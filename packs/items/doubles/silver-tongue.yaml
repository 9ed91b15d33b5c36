_id: doublesItem00020
_key: "!items!doublesItem00020"
name: Silver tongue
type: doublesTrait
folder: inDoublesTrait00
img: systems/tercet/assets/icons/doubles/conversation.svg
system:
  description: <p>Two dice on a Charm roll. When that fails, it costs 1 Reputation.</p>
  rule: { gives: dice, amount: 2, offered: charm, trigger: failure, counter: reputation, by: -1, per: scene, uses: 2 }
