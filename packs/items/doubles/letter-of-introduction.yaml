_id: doublesItem00016
_key: "!items!doublesItem00016"
name: Letter of introduction
type: doublesProp
img: systems/tercet/assets/doubles.svg
system:
  description: Signed by someone who is abroad until spring.
  difficulty: 4
