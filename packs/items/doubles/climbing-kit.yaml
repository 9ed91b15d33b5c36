_id: doublesItem00012
_key: "!items!doublesItem00012"
name: Climbing kit
type: doublesProp
img: systems/tercet/assets/doubles.svg
system:
  description: Spikes, slings and chalk.
  difficulty: 2
