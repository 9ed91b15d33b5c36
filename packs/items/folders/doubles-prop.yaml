_id: inDoublesProp000
_key: "!folders!inDoublesProp000"
name: Props
type: Item
sorting: a
sort: 3
folder: inDoubles0000000
