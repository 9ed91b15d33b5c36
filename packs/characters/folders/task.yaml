_id: inTask0000000000
_key: "!folders!inTask0000000000"
name: Task
type: Actor
sorting: m
sort: 2
color: "#07485e"
