_id: inTaskSkill00000
_key: "!folders!inTaskSkill00000"
name: Skills
type: Item
sorting: a
sort: 4
folder: inTask0000000000
