_id: inDoublesExtra00
_key: "!folders!inDoublesExtra00"
name: Extras
type: Actor
sorting: a
sort: 2
folder: inDoubles0000000
