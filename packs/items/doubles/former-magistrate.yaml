_id: doublesItem00002
_key: "!items!doublesItem00002"
name: Former magistrate
type: doublesTrait
folder: inDoublesTrait00
img: systems/tercet/assets/icons/doubles/gavel.svg
system:
  description: <p>Helps with the law. Hinders among those you sentenced.</p>
