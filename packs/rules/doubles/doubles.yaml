_id: doublesRules0000
_key: "!journal!doublesRules0000"
name: "Doubles rules"
pages:
  - _id: doublesRoll00000
    _key: "!journal.pages!doublesRules0000.doublesRoll00000"
    name: Rolling
    type: text
    sort: 1
    text:
      format: 1
      content: |
        <p>Find the highest pair. Sixes are nudges.</p>
        <p><strong>D1. The pool.</strong> Start from one Attribute (Physique, Charm or Wits), one Standing (Resources,
        Influence or Spirit) or one Power.</p>
        <p><strong>D2. Traits.</strong> Each trait that helps adds a die, and each that hinders takes one away. They may
        be yours or your opponent's, and you or the GM can name them.</p>
        <p><strong>D3. Tools.</strong> A tool that helps adds a die. Lacking a needed tool, or using one in bad repair,
        takes one away, unless the GM waives it.</p>
        <p><strong>D4. Circumstances.</strong> Two or more in your favour add one die in all, and two or more against
        you take one away. One alone does nothing.</p>
        <p><strong>D5. Two to ten dice.</strong> You roll 2 to 10 dice. Each die past 10 is a free nudge, and each die
        short of 2 is a shortfall. A setting turns both off.</p>
        <p><strong>D6. The Result.</strong> Your Result is the highest face from 1 to 5 that shows at least twice. A
        third die adds nothing.</p>
        <p><strong>D7. Sixes.</strong> Every 6 is a nudge. Sixes never pair.</p>
        <p><strong>D8. Success.</strong> You succeed if your Result, less any shortfall, reaches the Difficulty of 1 to
        5.</p>
        <p><strong>D9. Contests.</strong> The better Result wins.</p>
        <p><strong>D11. Nudges.</strong> A nudge improves a win or softens a loss. It buys 1 more damage, or one rolled
        die back for defence.</p>
        <h2>House rules</h2>
        <p><strong>D5. Two to ten dice.</strong> A shortfall takes 1 from the Outcome.</p>
        <p><strong>D6. The Result.</strong> With no pair, the Result is 0.</p>
        <p><strong>D8. Success.</strong> What is left over is the Outcome. Each point below 0 is a Complication.</p>
        <p><strong>D9. Contests.</strong> Two sides with no pair tie, and any pair beats none. Otherwise the higher
        Result less shortfall wins, and then the side with more nudges, which are not spent. If those are equal too, it
        is a tie. An attack that ties misses.</p>
        <p><strong>D11. Nudges.</strong> It can also buy +1 Outcome, one Complication fewer, or a use from the table's
        list. It never turns a failure into a success, and is not kept for later.</p>
  - _id: doublesRequest00
    _key: "!journal.pages!doublesRules0000.doublesRequest00"
    name: Requests
    type: text
    sort: 2
    text:
      format: 1
      content: |
        <p>The GM names what is going on and a Difficulty from 1 to 5, which may be hidden. Traits and circumstances
        that the GM names go into every answer. The score is a suggestion: the player picks.</p>
        <table>
        <tr><th>Chance of success</th><th>Difficulty 1</th><th>2</th><th>3</th><th>4</th><th>5</th></tr>
        <tr><th>2 dice</th><td>14%</td><td>11%</td><td>8%</td><td>6%</td><td>3%</td></tr>
        <tr><th>4 dice</th><td>61%</td><td>50%</td><td>38%</td><td>26%</td><td>13%</td></tr>
        <tr><th>6 dice</th><td>91%</td><td>81%</td><td>66%</td><td>48%</td><td>26%</td></tr>
        <tr><th>8 dice</th><td>99%</td><td>94%</td><td>84%</td><td>67%</td><td>40%</td></tr>
        <tr><th>10 dice</th><td>over 99%</td><td>99%</td><td>93%</td><td>80%</td><td>52%</td></tr>
        </table>
        <p>Afterwards the roller or the GM can name a forgotten trait or correct the Difficulty, without a reroll.</p>
  - _id: doublesConflict0
    _key: "!journal.pages!doublesRules0000.doublesConflict0"
    name: Conflict
    type: text
    sort: 3
    text:
      format: 1
      content: |
        <p>Click a weapon to attack as you last did. <strong>Defend</strong> shares your held dice among the attacks
        that await you, and keeps 2 if you have yet to act. An attack that would miss even undefended needs no
        answer.</p>
        <p><strong>D10. Roll or hold.</strong> In a conflict you choose how many of your dice to roll, and hold the rest
        for defence.</p>
        <p><strong>D12. Called attacks.</strong> Declare a called shot, a trip or a push before you roll. It needs two
        nudges as well as the hit, and does nothing without them.</p>
        <p><strong>D14. Damage.</strong> Combat strikes Health, public debate strikes Reputation, and negotiation or a
        test of the mind strikes Willpower. The attacker can choose otherwise.</p>
        <p><strong>D15. Order.</strong> In a conflict, the lowest Wits declares first.</p>
        <p><strong>D23. Disarming and tripping.</strong> A called shot may knock a prop away from its holder.</p>
        <h2>House rules</h2>
        <p><strong>D10. Roll or hold.</strong> An action rolls at least 2 dice, and “defend only” holds them all. Held
        dice last until a new round or a rest, and can be split among attacks. A defence of one die rolls two, with a
        shortfall of 1. If you are attacked before you act, you form your pool then, and the dice that you defend with
        come off this round's action. An undefended attack meets Difficulty 1.</p>
        <p><strong>D12. Called attacks.</strong> It spends those two nudges, even if the defence stops it. A wound that
        you name becomes a hindering trait of the target's.</p>
        <p><strong>D14. Damage.</strong> A hit does 1, plus the weapon's bonus of 0 to 3, plus the nudges spent on it.
        At 0 in any Resilience, a character is defeated.</p>
        <p><strong>D15. Order.</strong> Whoever rolled the most dice resolves first.</p>
        <p><strong>D23. Disarming and tripping.</strong> That prop is no one's tool until it is picked up. A trip leaves
        the target prone, which starts their next roll as a hindering trait.</p>
  - _id: doublesCrew00000
    _key: "!journal.pages!doublesRules0000.doublesCrew00000"
    name: Characters and the crew
    type: text
    sort: 4
    text:
      format: 1
      content: |
        <p>Goals and prices are on the sheet's <strong>Advancement</strong> tab. A crew's award stays due to a member
        who leaves. A reworded wound becomes an ordinary trait.</p>
        <p><strong>D13. Resiliences.</strong> Health is Physique + Resources, and Willpower is Wits + Spirit. The third
        Resilience is Reputation.</p>
        <p><strong>D16. Powers and rest.</strong> A Power is either a rating that you roll in place of a score, or a
        limited pool of extra dice.</p>
        <p><strong>D17. Props.</strong> You have as many props as Resources, and can lend them. Having more only brings
        a warning.</p>
        <p><strong>D18. Buying.</strong> To buy something in play, roll Resources against its Difficulty.</p>
        <p><strong>D19. Crew and goals.</strong> The characters form a crew. Meeting a personal goal, or one of the
        crew's, awards Advancements.</p>
        <p><strong>D20. Advancements.</strong> Advancements buy traits, higher scores and Powers.</p>
        <p><strong>D21. A new character.</strong> Rank Attributes, Standings and Powers as strong, average and weak.</p>
        <h2>House rules</h2>
        <p><strong>D13. Resiliences.</strong> Reputation is Charm + Influence. A setting makes it Charm + Wits.</p>
        <p><strong>D16. Powers and rest.</strong> A long rest refills pools and Resiliences. A short one gives back half
        of each maximum, rounded up.</p>
        <p><strong>D17. Props.</strong> A prop that you have lent still counts against you.</p>
        <p><strong>D18. Buying.</strong> A second try for the same thing before a rest is flagged.</p>
        <p><strong>D19. Crew and goals.</strong> A personal goal awards 2, and a crew's awards 3 to each member.</p>
        <p><strong>D20. Advancements.</strong> Rewording a trait costs 1, and a new trait costs 3. A step in a Standing
        or a Power costs its new rating, and a step in an Attribute twice that. A new Power, rated 2, costs 8. Each
        price is a setting.</p>
        <p><strong>D21. A new character.</strong> Those ranks give 13, 11 and 9 points, for Attributes and for
        Standings. Keep Attributes from 2 to 6, and write five traits. The guide, in the builder and under Edit on the
        sheet, only advises.</p>
  - _id: doublesProposal0
    _key: "!journal.pages!doublesRules0000.doublesProposal0"
    name: Asking the GM
    type: text
    sort: 5
    text:
      format: 1
      content: |
        <p>Say what you try and with which score, and press <strong>Ask the GM</strong>. The GM answers with a
        Difficulty, or says that no roll is needed. You see your odds, and then roll or withdraw. Until you roll, the GM
        can change the Difficulty, and may offer you an opponent's traits.</p>
        <p><strong>D2. Traits.</strong> Each trait that helps adds a die, and each that hinders takes one away. They may
        be yours or your opponent's, and you or the GM can name them.</p>
  - _id: doublesOffer0000
    _key: "!journal.pages!doublesRules0000.doublesOffer0000"
    name: Help and group efforts
    type: text
    sort: 6
    text:
      format: 1
      content: |
        <p>You can take an offer back until the dice fall.</p>
        <h2>House rules</h2>
        <p><strong>D22. Help and group effort.</strong> A character who gives up their own roll adds one die to
        another's, and two may help one roll. In a group effort, all roll against one Difficulty. The best, the worst or
        the majority decides, and an even split fails.</p>
