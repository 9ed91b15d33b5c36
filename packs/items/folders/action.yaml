_id: inAction00000000
_key: "!folders!inAction00000000"
name: Action
type: Item
sorting: m
sort: 1
color: "#7f2114"
