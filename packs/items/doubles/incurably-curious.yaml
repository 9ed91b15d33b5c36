_id: doublesItem00004
_key: "!items!doublesItem00004"
name: Incurably curious
type: doublesTrait
img: systems/tercet/assets/doubles.svg
system:
  description: Helps you find things. Hinders when you should leave.
