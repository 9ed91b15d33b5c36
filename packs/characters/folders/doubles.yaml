_id: inDoubles0000000
_key: "!folders!inDoubles0000000"
name: Doubles
type: Actor
sorting: m
sort: 3
color: "#3a1d6b"
