_id: actionItem000014
_key: "!items!actionItem000014"
name: Smoke pot
type: actionGear
img: systems/tercet/assets/action.svg
system:
  description: Fills a room for a minute, and your clothes for a week.
