_id: inDoublesPower00
_key: "!folders!inDoublesPower00"
name: Powers
type: Item
sorting: a
sort: 2
folder: inDoubles0000000
