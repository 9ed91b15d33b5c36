_id: inTaskGear000000
_key: "!folders!inTaskGear000000"
name: Gear
type: Item
sorting: a
sort: 5
folder: inTask0000000000
