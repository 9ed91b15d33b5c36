_id: doublesItem00004
_key: "!items!doublesItem00004"
name: Incurably curious
type: doublesTrait
folder: inDoublesTrait00
img: systems/tercet/assets/icons/doubles/spyglass.svg
system:
  description: <p>Helps you find things. Hinders when you should leave.</p>
