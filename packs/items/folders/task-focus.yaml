_id: inTaskFocus00000
_key: "!folders!inTaskFocus00000"
name: Focus
type: Item
sorting: a
sort: 2
folder: inTask0000000000
