_id: doublesItem00003
_key: "!items!doublesItem00003"
name: Built like a door
type: doublesTrait
folder: inDoublesTrait00
img: systems/tercet/assets/icons/doubles/muscular-torso.svg
system:
  description: <p>Helps you hold a line. Hinders in a crawl space.</p>
