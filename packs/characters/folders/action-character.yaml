_id: inActionCharacte
_key: "!folders!inActionCharacte"
name: Ready characters
type: Actor
sorting: a
sort: 1
folder: inAction00000000
