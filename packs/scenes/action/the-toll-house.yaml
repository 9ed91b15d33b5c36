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
        <p>[[/action Get inside; +Reach the office; -Wake the dog]]</p>
        <h2>The office</h2>
        <p>Forty ledgers look alike. A clerk is asleep on one of them.</p>
        <p>[[/action Search the office; +Find the true ledger; +Find the cash box; -Leave signs of a search]]</p>
        <h2>The stairs</h2>
        <p>The keeper's nephew is on the landing with a bread knife, and more frightened than anyone.</p>
        <p>[[/action Get past the nephew; +Take the knife; !Get cut]]</p>
        <h2>The ferry</h2>
        <p>It is already a stride from the jetty.</p>
        <p>[[/action Jump for the ferry; +Get aboard; -Drop the ledger; !Hit the rail]]</p>
        <p>End by asking who reads the ledger first, and whose name they find in it.</p>
