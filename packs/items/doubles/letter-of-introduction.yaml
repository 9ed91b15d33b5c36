_id: doublesItem00016
_key: "!items!doublesItem00016"
name: Letter of introduction
type: doublesProp
folder: inDoublesProp000
img: systems/tercet/assets/icons/doubles/wax-seal.svg
system:
  description: <p>Signed by someone who is abroad until spring.</p>
  difficulty: 4
