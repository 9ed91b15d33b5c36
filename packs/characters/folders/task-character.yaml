_id: inTaskCharacter0
_key: "!folders!inTaskCharacter0"
name: Ready characters
type: Actor
sorting: a
sort: 1
folder: inTask0000000000
