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
        <p>Roll once, then choose which die goes where. Tap a die, tap its Outcome, and press
        <strong>Confirm</strong>.</p>
        <p><strong>A4. The pool.</strong> Roll a die for each dot in the Action, one for each Outcome after the first,
        and any bonus dice.</p>
        <p><strong>A5. Fill-ins.</strong> An Outcome that is left without a die gets a fill-in: the lower of two more
        dice.</p>
        <p><strong>A6. Placing the dice.</strong> Put a different die on each Outcome, whichever you like. The rest are
        discarded.</p>
        <p><strong>A7. Reading a die.</strong> On a benefit, 1 to 3 is a failure, 4 or 5 a partial success, and 6 a
        success. On a consequence, the same faces mean suffered, partly avoided and avoided.</p>
        <p><strong>A8. Backing out.</strong> In Lesser Peril you may see the dice and back out. The attempt never
        happens, and that approach is closed to you.</p>
        <p><strong>A14. Crits.</strong> Each six after the first is a crit. It gives 1 Edge, and moves one Effect a
        level your way.</p>
        <p><strong>A16. Push.</strong> After you roll, a Push lifts an Outcome one step, once. Pay with an Edge, a
        Bargain or a Resistance Roll.</p>
        <p><strong>A17. Resistance Rolls.</strong> Roll the Action's Attribute, or another that the GM picks. The best
        die costs 3 Stress on 1 to 3, 2 on 4 or 5, and 1 on a six. Two sixes cost nothing, and give 1 Edge.</p>
        <h2>House rules</h2>
        <p><strong>A5. Fill-ins.</strong> A pool below 0 counts as 0.</p>
        <p><strong>A8. Backing out.</strong> You may also back out with no Peril. You lose your crits, and what you paid
        stays paid. If you are already in danger, the consequences land as in A3.</p>
        <p><strong>A14. Crits.</strong> Discarded sixes count, and so does a fill-in whose dice are both sixes.</p>
        <p><strong>A17. Resistance Rolls.</strong> With no dice, take a fill-in.</p>
        <p><strong>A22. Gear.</strong> One piece of Gear that suits the deed shifts one Effect a level, beside any
        Aptitude.</p>
  - _id: actionRequest000
    _key: "!journal.pages!actionRules00000.actionRequest000"
    name: Stakes
    type: text
    sort: 2
    text:
      format: 1
      content: |
        <p>The stakes say what a roll can win and what it can cost.</p>
        <p><strong>A2. Outcomes.</strong> The GM lists one or more Outcomes. Each is a benefit to gain or a consequence
        to avoid, in any mix.</p>
        <p><strong>A3. Second thoughts.</strong> Once you see the Outcomes, you may switch Actions or do nothing. If you
        are already in danger, doing nothing means suffering every consequence.</p>
        <p><strong>A9. Automatic success.</strong> The GM may grant a success with no dice. It is still an Action Roll,
        and takes everything that needs no dice, except Drama.</p>
        <p><strong>A10. Telling it.</strong> The GM tells each result or asks you to, and has the last word.</p>
        <p><strong>A11. Peril.</strong> Each character has a Peril: 0 None, 1 Lesser, 2 Moderate, 3 Great or 4 Extreme.
        It starts as Moderate.</p>
        <p><strong>A12. Effect.</strong> An Outcome's Effect is the Peril, unless the GM says otherwise. If you suffer a
        consequence that harms, you take a named Harm of that level.</p>
        <h2>House rules</h2>
        <p><strong>A12. Effect.</strong> A consequence that is partly avoided gives Harm one level lower. Level 0 is no
        Harm.</p>
        <p><strong>A21. Clocks.</strong> A clock has 4, 6 or 8 segments, and an Outcome may name one. A benefit's
        success or a consequence's failure ticks it by the Effect, and a partial result by one less. A benefit that does
        not fail ticks at least 1. In Task and Doubles, a request may tick one by 1, on a success or on a failure.</p>
        <p><strong>A23. Group effort.</strong> Several answer the same stakes. The GM says beforehand whether the best,
        the worst or the majority's grade counts for each benefit. A split majority takes the lower grade. Each
        character meets their own consequences.</p>
  - _id: actionMoment0000
    _key: "!journal.pages!actionRules00000.actionMoment0000"
    name: Stress, Harm and Distinctions
    type: text
    sort: 3
    text:
      format: 1
      content: |
        <p><strong>A13. Harm.</strong> Level 1 worsens an Effect and level 2 costs a die, on rolls of the Harm's own
        Attribute. At level 3 you need an Assist or a Push to act. Level 4 is death.</p>
        <p><strong>A18. Stress.</strong> Stress runs to 6. Paying needs one free box, and any excess is dropped. Anyone
        may spend an Edge to lower it. Unless someone does so at once, filling it gives the level 2 Harm “Stressed”,
        which counts on all rolls and stays when the Stress falls.</p>
        <p><strong>A19. Distinctions.</strong> You have three. Each can be invoked once an episode for Comedy, which
        clears 1 Stress, and once for Drama, on a roll that can fail.</p>
        <p><strong>A20. Actions and Attributes.</strong> The Attributes are Body, Mind and Social.</p>
        <h2>House rules</h2>
        <p><strong>A13. Harm.</strong> The rows for levels 1, 2 and 3 hold two, two and one, and a full row sends Harm
        upward. Treating a Harm lowers it to the row below, if that has room. Death waits for the GM's word.</p>
        <p><strong>A18. Stress.</strong> An Edge clears 1 Stress. A new episode offers to clear both the Stress and the
        Harm.</p>
        <p><strong>A19. Distinctions.</strong> Drama costs a die and gives 1 Edge. Both numbers are settings.</p>
        <p><strong>A20. Actions and Attributes.</strong> There are twelve Actions of 0 to 4 dots, four under each
        Attribute. An Attribute's rating is how many of its Actions have a dot. The list is a setting.</p>
  - _id: actionProposal00
    _key: "!journal.pages!actionRules00000.actionProposal00"
    name: Asking the GM
    type: text
    sort: 4
    text:
      format: 1
      content: |
        <p>Say what you try, and press <strong>Ask the GM</strong>. Until the dice fall, the GM can change the stakes.
        You can switch Action, ask for an Outcome, offer a Bargain or withdraw. The GM grants or refuses what you ask,
        and tells what happens.</p>
        <p><strong>A1. Your choice.</strong> You say what you try, and you pick the Action. The GM only suggests
        one.</p>
        <p><strong>A3. Second thoughts.</strong> Once you see the Outcomes, you may switch Actions or do nothing. If you
        are already in danger, doing nothing means suffering every consequence.</p>
        <p><strong>A15. Improving the odds.</strong> Before you roll, you may ask for another Outcome, which brings
        another die. You may shift an Effect with an Aptitude, a Knowledge or a friend's setup. You may take one die
        from an Assist, which costs the helper 1 Stress, or from anyone's Edge, and one more from an Ability. You may
        strike a Devil's Bargain for a die or a shift.</p>
  - _id: actionOffer00000
    _key: "!journal.pages!actionRules00000.actionOffer00000"
    name: Helping
    type: text
    sort: 5
    text:
      format: 1
      content: |
        <p>Before a friend rolls, you can give them a die from the card: an Assist for 1 Stress, or an Edge. A roll
        takes one such die in all. Until the dice fall, you can take your offer back.</p>
        <p><strong>A15. Improving the odds.</strong> Before you roll, you may ask for another Outcome, which brings
        another die. You may shift an Effect with an Aptitude, a Knowledge or a friend's setup. You may take one die
        from an Assist, which costs the helper 1 Stress, or from anyone's Edge, and one more from an Ability. You may
        strike a Devil's Bargain for a die or a shift.</p>
        <p><strong>A18. Stress.</strong> Stress runs to 6. Paying needs one free box, and any excess is dropped. Anyone
        may spend an Edge to lower it. Unless someone does so at once, filling it gives the level 2 Harm “Stressed”,
        which counts on all rolls and stays when the Stress falls.</p>
        <h2>House rules</h2>
        <p><strong>A18. Stress.</strong> An Edge clears 1 Stress. A new episode offers to clear both the Stress and the
        Harm.</p>
