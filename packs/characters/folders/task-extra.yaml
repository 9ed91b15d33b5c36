_id: inTaskExtra00000
_key: "!folders!inTaskExtra00000"
name: Extras
type: Actor
sorting: a
sort: 2
folder: inTask0000000000
