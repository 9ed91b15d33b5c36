_id: taskScene0000000
_key: "!journal!taskScene0000000"
name: "Task: The stopped clock"
pages:
  - _id: taskScenePage000
    _key: "!journal.pages!taskScene0000000.taskScenePage000"
    name: The stopped clock
    type: text
    sort: 1
    text:
      format: 1
      content: |
        <p>At one minute to nine the town clock stopped, and so did everyone who was looking at it. The heroes were looking the
        other way. Small brass footprints lead to the toy shop.</p>
        <p>From the compendium of characters, import Doctor Mainspring, the Guard goose and the Clockwork gorilla. Ask each player
        who they see standing frozen in the square, then click a link to ask for its roll.</p>
        <h2>The yard</h2>
        <p>The goose is asleep against the back door. Slipping past is a Contest with it. Failed tries at the lock carry over.</p>
        <p>[[/task vs 3 Pick the lock]]</p>
        <h2>The workshop</h2>
        <p>Four hundred dolls turn their heads together. Ask the whole party for a Medium Gut Check, then let them look around.</p>
        <p>@UUID[Compendium.tercet.challenges.Item.taskChallenge001]{Keep your nerve}</p>
        <p>@UUID[Compendium.tercet.challenges.Item.taskChallenge002]{Find the plans}</p>
        <h2>The tower</h2>
        <p>The gorilla holds the stairs. Start a combat: everyone declares and rolls, and the tracker shows who goes first. Anyone
        who gets behind it can pull out its key.</p>
        <p>[[/task vs 4 Pull out the key]]</p>
        <h2>The clock</h2>
        <p>The Doctor has wedged the works with a music box. Keeping him talking while freeing it makes two Simultaneous Actions.
        Without him, it is just hard.</p>
        <p>@UUID[Compendium.tercet.challenges.Item.taskChallenge003]{Restart the clock}</p>
        <p>End on the ninth stroke, and ask who in the square has still not moved.</p>
