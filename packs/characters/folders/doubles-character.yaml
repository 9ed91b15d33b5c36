_id: inDoublesCharact
_key: "!folders!inDoublesCharact"
name: Ready characters
type: Actor
sorting: a
sort: 1
folder: inDoubles0000000
