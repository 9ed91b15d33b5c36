_id: inActionAbility0
_key: "!folders!inActionAbility0"
name: Abilities
type: Item
sorting: a
sort: 1
folder: inAction00000000
