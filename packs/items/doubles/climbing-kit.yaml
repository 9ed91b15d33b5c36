_id: doublesItem00012
_key: "!items!doublesItem00012"
name: Climbing kit
type: doublesProp
folder: inDoublesProp000
img: systems/tercet/assets/icons/doubles/mountain-climbing.svg
system:
  description: <p>Spikes, slings and chalk.</p>
  difficulty: 2
