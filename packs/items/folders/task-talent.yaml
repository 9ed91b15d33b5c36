_id: inTaskTalent0000
_key: "!folders!inTaskTalent0000"
name: Talents
type: Item
sorting: a
sort: 1
folder: inTask0000000000
