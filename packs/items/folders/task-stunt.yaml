_id: inTaskStunt00000
_key: "!folders!inTaskStunt00000"
name: Stunts
type: Item
sorting: a
sort: 7
folder: inTask0000000000
