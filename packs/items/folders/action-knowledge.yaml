_id: inActionKnowledg
_key: "!folders!inActionKnowledg"
name: Knowledges
type: Item
sorting: a
sort: 3
folder: inAction00000000
