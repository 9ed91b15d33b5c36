_id: inDoublesTrait00
_key: "!folders!inDoublesTrait00"
name: Traits
type: Item
sorting: a
sort: 1
folder: inDoubles0000000
