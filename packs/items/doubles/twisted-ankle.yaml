_id: doublesItem00006
_key: "!items!doublesItem00006"
name: Twisted ankle
type: doublesTrait
folder: inDoublesTrait00
img: systems/tercet/assets/icons/doubles/broken-bone.svg
system:
  description: <p>Hinders anything done on foot, until it mends.</p>
  wound: true
