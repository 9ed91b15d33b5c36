_id: inTaskCondition0
_key: "!folders!inTaskCondition0"
name: Conditions
type: Item
sorting: a
sort: 6
folder: inTask0000000000
