_id: doublesScene0000
_key: "!journal!doublesScene0000"
name: "Doubles: The midnight auction"
pages:
  - _id: doublesScenePage
    _key: "!journal.pages!doublesScene0000.doublesScenePage"
    name: The midnight auction
    type: text
    sort: 1
    text:
      format: 1
      content: |
        <p>Lot 40 is a writing desk with a true will in its lining. The family that forged the other one is in the front row, and
        means to buy the desk and burn it.</p>
        <p>Make a crew with the goal “Get the will to the magistrate”. Import the Guild advocate and the Hired duellist, ask each
        player what the will would change for them, then click a link to post its request.</p>
        <h2>The door</h2>
        <p>Entry is by invitation. A Letter of introduction can be bought, or the porter talked round.</p>
        <p>@UUID[Compendium.tercet.challenges.Item.doublesChalleng1]{Talk your way in}</p>
        <h2>The viewing</h2>
        <p>The desk stands under the brightest lamp in the room, and a footman watches it. A crowd and a dropped tray would be two circumstances.</p>
        <p>@UUID[Compendium.tercet.challenges.Item.doublesChalleng2]{Slip the will out of the lining}</p>
        <h2>The objection</h2>
        <p>The advocate rises and calls the crew thieves. Play a debate: attacks strike Reputation, and whoever reaches 0 is shown
        out.</p>
        <h2>The roof</h2>
        <p>The duellist follows them up, and fights until tripped or down to half Health. The next roof is across a canal.</p>
        <p>@UUID[Compendium.tercet.challenges.Item.doublesChalleng3]{Leap the gap}</p>
        <p>End at the magistrate's door. Meet the goal, and let everyone spend the award on a trait that they earned tonight.</p>
