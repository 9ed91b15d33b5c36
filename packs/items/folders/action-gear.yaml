_id: inActionGear0000
_key: "!folders!inActionGear0000"
name: Gear
type: Item
sorting: a
sort: 4
folder: inAction00000000
