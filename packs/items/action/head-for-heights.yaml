_id: actionItem000004
_key: "!items!actionItem000004"
name: Head for heights
type: actionAptitude
folder: inActionAptitude
img: systems/tercet/assets/icons/action/peaks.svg
system:
  description: <p>Shift an Effect when the ground is a long way down.</p>
