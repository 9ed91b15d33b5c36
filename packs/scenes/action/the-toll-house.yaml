_id: actionScene00000
_key: "!journal!actionScene00000"
name: "Action: The toll house"
pages:
  - _id: actionScenePage0
    _key: "!journal.pages!actionScene00000.actionScenePage0"
    name: The toll house
    type: text
    sort: 1
    text:
      format: 1
      content: |
        <p>The toll keeper has doubled the ferry fare and keeps two ledgers. The honest one would ruin him. It is upstairs in the
        toll house, and the last ferry leaves at midnight.</p>
        <p>Make a clock of 6 segments called “The keeper wakes”. Ask each player why they want the ledger, then click a link to
        post its stakes.</p>
        <h2>Getting in</h2>
        <p>A dog sleeps in the yard, and the only open window is over the weir.</p>
        <p>@UUID[Compendium.tercet.challenges.Item.actionChallenge1]{Get inside}</p>
        <h2>The office</h2>
        <p>Forty ledgers look alike. A clerk is asleep on one of them.</p>
        <p>@UUID[Compendium.tercet.challenges.Item.actionChallenge2]{Search the office}</p>
        <h2>The stairs</h2>
        <p>The keeper's nephew is on the landing with a bread knife, and more frightened than anyone.</p>
        <p>@UUID[Compendium.tercet.challenges.Item.actionChallenge3]{Get past the nephew}</p>
        <h2>The ferry</h2>
        <p>It is already a stride from the jetty.</p>
        <p>@UUID[Compendium.tercet.challenges.Item.actionChallenge4]{Jump for the ferry}</p>
        <p>End by asking who reads the ledger first, and whose name they find in it.</p>
