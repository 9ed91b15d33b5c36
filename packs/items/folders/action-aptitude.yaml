_id: inActionAptitude
_key: "!folders!inActionAptitude"
name: Aptitudes
type: Item
sorting: a
sort: 2
folder: inAction00000000
