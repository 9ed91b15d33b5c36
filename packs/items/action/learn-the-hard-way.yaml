_id: actionItem000026
_key: "!items!actionItem000026"
name: Learn the hard way
type: actionAptitude
folder: inActionAptitude
img: systems/tercet/assets/icons/action/scar-wound.svg
system:
  description: <p>Pick it before you roll. A failure still teaches you something.</p>
  rule: { trigger: failure, counter: edge, by: 1, per: episode, uses: 2 }
