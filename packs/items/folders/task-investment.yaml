_id: inTaskInvestment
_key: "!folders!inTaskInvestment"
name: Investments
type: Item
sorting: a
sort: 8
folder: inTask0000000000
