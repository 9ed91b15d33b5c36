_id: doublesItem00003
_key: "!items!doublesItem00003"
name: Built like a door
type: doublesTrait
img: systems/tercet/assets/doubles.svg
system:
  description: Helps you hold a line. Hinders in a crawl space.
