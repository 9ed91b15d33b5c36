_id: inTaskPower00000
_key: "!folders!inTaskPower00000"
name: Powers
type: Item
sorting: a
sort: 3
folder: inTask0000000000
