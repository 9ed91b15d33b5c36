_id: actionItem000014
_key: "!items!actionItem000014"
name: Smoke pot
type: actionGear
folder: inActionGear0000
img: systems/tercet/assets/icons/action/smoke-bomb.svg
system:
  description: <p>Fills a room for a minute, and your clothes for a week.</p>
