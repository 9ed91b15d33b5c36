_id: actionRules00000
_key: "!journal!actionRules00000"
name: "Action rules"
pages:
  - _id: actionRoll000000
    _key: "!journal.pages!actionRules00000.actionRoll000000"
    name: Rolling
    type: text
    sort: 1
    text:
      format: 1
      content: |
        <p>Roll once, then choose which die goes where.</p>
        <ol>
        <li>Say what you try, and pick the Action (A1).</li>
        <li>Take a die for each dot, one for each Outcome after the first, and any bonus dice (A4). If that leaves an
        Outcome without a die, it gets the lower of two more (A5).</li>
        <li>Put a different die on each Outcome, and discard the rest (A6).</li>
        </ol>
        <table>
        <tr><th>Die (A7)</th><th>Benefit</th><th>Consequence</th></tr>
        <tr><td>1 to 3</td><td>Failure</td><td>Suffered</td></tr>
        <tr><td>4 or 5</td><td>Partial success</td><td>Partly avoided</td></tr>
        <tr><td>6</td><td>Success</td><td>Avoided</td></tr>
        </table>
        <p><strong>Before the roll (A15)</strong> you may ask for another Outcome, shift an Effect, take a die from an Assist or
        an Edge, take one from an Ability, or strike a Devil's Bargain.</p>
        <p><strong>Gear (A22).</strong> House rule: one piece that suits the deed shifts one Effect a level, beside any Aptitude.
        An Item with a rule of its own gives what that rule says instead.</p>
        <p><strong>Crits (A14).</strong> Each six after the first gives 1 Edge, and moves one Effect your way.</p>
        <p><strong>Push (A16, A17).</strong> Lift an Outcome one step, once, for an Edge, a Bargain or a Resistance Roll. Its best
        die costs 3 Stress on 1 to 3, 2 on 4 or 5, and 1 on a six. Two sixes cost nothing and give 1 Edge. Take it back
        and Resist again, and the dice are the same.</p>
        <p><strong>Backing out (A8).</strong> In Lesser Peril you may look at the dice and walk away. That approach is then closed
        to you. You give back the Edge from any crits, so you cannot back out once that is spent.</p>
  - _id: actionRequest000
    _key: "!journal.pages!actionRules00000.actionRequest000"
    name: Stakes
    type: text
    sort: 2
    text:
      format: 1
      content: |
        <p>The GM lists the Outcomes: benefits to gain and consequences to avoid (A2). Having seen them, the player may pick any
        Action or do nothing. For a character who is already in danger, doing nothing lets every consequence land (A3).</p>
        <p>Each Outcome has an Effect, which is the Peril unless the GM says otherwise: None 0, Lesser 1, Moderate 2, Great 3,
        Extreme 4 (A11, A12). It is the level of the Harm, or the ticks of the clock. House rule: a partial result lands one
        less (A12, A21).</p>
        <p>The GM may grant an automatic success (A9), and narrates each result or asks the player to (A10).</p>
        <p><strong>Group effort (A23).</strong> House rule: several answer the same stakes, and the best, the worst or the
        majority's grade counts for each benefit. A split majority takes the lower grade. A benefit's clock ticks once, and
        each character meets their own consequences.</p>
  - _id: actionMoment0000
    _key: "!journal.pages!actionRules00000.actionMoment0000"
    name: Stress, Harm and Distinctions
    type: text
    sort: 3
    text:
      format: 1
      content: |
        <p><strong>Stress (A18)</strong> runs to 6, and paying needs one free box. Filling it gives the level 2 Harm “Stressed”, which
        counts on every roll, unless someone spends an Edge at once. House rule: an Edge clears 1 Stress. Comedy does not
        spare you that Harm.</p>
        <p><strong>Harm (A13).</strong> Level 1 worsens an Effect and level 2 costs a die, on its own Attribute's rolls. Level 3 needs an
        Assist or a Push to act. Level 4 is death. House rule: the rows hold 2, 2 and 1, a full row sends Harm upward, and death
        waits for the GM's word.</p>
        <p><strong>Distinctions (A19).</strong> Once an episode each, invoke one for Comedy to clear 1 Stress, and for Drama on a roll
        that can fail. House rule: Drama costs a die and gives 1 Edge.</p>
  - _id: actionProposal00
    _key: "!journal.pages!actionRules00000.actionProposal00"
    name: Asking the GM
    type: text
    sort: 4
    text:
      format: 1
      content: |
        <p>Say what you try and pick the Action (A1). The GM lists the Outcomes (A2), grants an automatic success (A9), or says
        that no roll is needed. Until the dice fall, the GM can change the stakes, and you can:</p>
        <ul>
        <li>switch to another Action (A3);</li>
        <li>ask for another Outcome, which brings one more die (A15);</li>
        <li>offer a Devil's Bargain, a price in the story for a die or a shift of Effect (A15);</li>
        <li>withdraw. If you are already in danger, that is doing nothing, and every consequence lands (A3).</li>
        </ul>
        <p>The GM grants or refuses what you ask, and after the roll tells what happens (A10).</p>
  - _id: actionOffer00000
    _key: "!journal.pages!actionRules00000.actionOffer00000"
    name: Helping
    type: text
    sort: 5
    text:
      format: 1
      content: |
        <p>Before a friend rolls, you can give them a die (A15). An Assist costs you 1 Stress, and an Edge costs 1 Edge. A roll
        takes one such die in all. Until the dice fall, you can take your offer back.</p>
        <p>An Assist lets a character with level 3 Harm act (A13). If it fills your Stress, you take the Harm “Stressed”, unless
        someone spends an Edge at once (A18).</p>
