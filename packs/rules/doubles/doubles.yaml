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
        <ol>
        <li>Start from one Attribute, Standing or Power (D1).</li>
        <li>Add a die for each trait that helps, and drop one for each that hinders (D2). A handy tool adds one; a missing
        or broken one drops one (D3). Two or more circumstances on a side add or drop one in all (D4).</li>
        <li>Roll 2 to 10 dice. Each die past 10 is a free nudge, and each short of 2 takes 1 from the Outcome (D5).</li>
        <li>Your Result is the highest face from 1 to 5 that shows twice (D6). It has to reach the Difficulty (D8).</li>
        </ol>
        <p><strong>Outcome (D8, house rule).</strong> The Result less the Difficulty. Each point below 0 is a Complication.</p>
        <p><strong>Nudges (D7, D11).</strong> Each six buys 1 damage or a die back for defence. By house rule it can also buy +1
        Outcome, one Complication fewer, or a use from your table's list. It never turns a failure into a success.</p>
        <p><strong>Contests (D9).</strong> The better Result wins. By house rule, nudges part equal Results.</p>
  - _id: doublesRequest00
    _key: "!journal.pages!doublesRules0000.doublesRequest00"
    name: Requests
    type: text
    sort: 2
    text:
      format: 1
      content: |
        <p>The GM names what is going on and a Difficulty from 1 to 5, which may be hidden. Traits and circumstances that the GM
        names go into every answer. The score is a suggestion: the player picks.</p>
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
        <p><strong>Order (D15).</strong> The lowest Wits declares first. By house rule, the most dice resolve first.</p>
        <p><strong>Roll or hold (D10).</strong> Roll at least 2 dice of your pool and hold the rest, or hold them all. Held dice
        defend you until the next round, split among attacks as you like. If you are attacked before you act, form your pool
        then: what you defend with is gone from your action. An undefended attack meets Difficulty 1.</p>
        <p><strong>At the table.</strong> Click a weapon to attack as you last did. Defend shares your held dice among the attacks
        that await you, and keeps 2 if you have yet to act. An attack that would miss even undefended needs no answer.</p>
        <p><strong>Damage (D14).</strong> Combat strikes Health, debate Reputation, and negotiation Willpower. By house rule a hit
        does 1, plus the weapon's bonus, plus the nudges spent on it; a tie misses; and at 0 the target is defeated.</p>
        <p><strong>Called attacks (D12, D23).</strong> A called shot, trip or push needs two nudges as well as the hit, or it does
        nothing. A called shot can knock a prop away. By house rule that prop is no one's tool until it is picked up, and a trip
        leaves the target prone, which hinders their next roll.</p>
  - _id: doublesCrew00000
    _key: "!journal.pages!doublesRules0000.doublesCrew00000"
    name: Characters and the crew
    type: text
    sort: 4
    text:
      format: 1
      content: |
        <p><strong>Resiliences (D13).</strong> Health is Physique + Resources, and Willpower is Wits + Spirit. Reputation is Charm +
        Influence, or Charm + Wits if your table has set it so.</p>
        <p><strong>Powers (D16)</strong> are a rating to roll or a pool of extra dice. By house rule a long rest refills pools and
        Resiliences, and a short one gives back half.</p>
        <p><strong>Props (D17, D18).</strong> You have one for each point of Resources, and can lend them. To buy another, roll
        Resources against its Difficulty.</p>
        <p><strong>Goals (D19, D20)</strong> award Advancements, which buy traits, scores and Powers. The sheet shows the prices.
        A crew's award stays due to a member who leaves. A reworded wound becomes an ordinary trait.</p>
        <p><strong>A new character (D21, house rule).</strong> Rank Attributes, Standings and Powers strong, average and weak. The
        first two get 13, 11 or 9 points. Keep Attributes from 2 to 6, and write five traits.</p>
  - _id: doublesProposal0
    _key: "!journal.pages!doublesRules0000.doublesProposal0"
    name: Asking the GM
    type: text
    sort: 5
    text:
      format: 1
      content: |
        <p>Say what you try and with which score, and press <strong>Ask the GM</strong>. The GM answers with a Difficulty, or says
        that no roll is needed. You see your odds, and then roll or withdraw. Until you roll, the GM can change the Difficulty.</p>
        <p>The GM may offer an opponent's traits, which you can count as helping or hindering (D2).</p>
  - _id: doublesOffer0000
    _key: "!journal.pages!doublesRules0000.doublesOffer0000"
    name: Help and group efforts
    type: text
    sort: 6
    text:
      format: 1
      content: |
        <p><strong>Help (D22, house rule).</strong> A character who gives up their own roll adds one die to another's. Two may help
        one roll. An offer can be taken back until the dice fall.</p>
        <p><strong>Group effort (D22, house rule).</strong> All roll against one Difficulty. The GM says beforehand whether the best,
        the worst or the majority decides. An even split fails.</p>
