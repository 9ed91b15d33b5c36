_id: doublesItem00005
_key: "!items!doublesItem00005"
name: Famous in a small way
type: doublesTrait
folder: inDoublesTrait00
img: systems/tercet/assets/icons/doubles/laurels.svg
system:
  description: <p>Helps you get a hearing. Hinders a disguise.</p>
