_id: doublesItem00006
_key: "!items!doublesItem00006"
name: Twisted ankle
type: doublesTrait
img: systems/tercet/assets/doubles.svg
system:
  description: Hinders anything done on foot, until it mends.
  wound: true
