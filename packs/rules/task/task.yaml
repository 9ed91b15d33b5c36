_id: taskRules0000000
_key: "!journal!taskRules0000000"
name: "Task rules"
pages:
  - _id: taskRoll00000000
    _key: "!journal.pages!taskRules0000000.taskRoll00000000"
    name: Rolling
    type: text
    sort: 1
    text:
      format: 1
      content: |
        <p>Add up your dice, and beat the other side's.</p>
        <ol>
        <li>Start from your Core Dice (T3).</li>
        <li>Add at most one Stat, Talent, Focus, Power and Skill (T4), and anything else that helps or hinders (T5). Each
        gives dice or points (T6).</li>
        <li>Roll against an opponent or against Difficulty Dice. The higher total wins (T7), and the gap is the Difference (T9).</li>
        <li>The winner's player tells a success, and the GM tells a failure (T8).</li>
        </ol>
        <p><strong>Ties (T7, house rule).</strong> With a difficulty, a bare success. An attack misses. Any other contest is a stalemate.</p>
        <p><strong>Criticals (T11).</strong> On all sixes, roll the same dice again and add them; on all ones, take them off. A
        character then wins or loses whatever the totals, except that an attacker's sixes only raise the total. Either way the
        Skill used gains 1.</p>
        <p><strong>Trying again (T12).</strong> The target stays, and twice your failed total, less the target, is added to the next try. Once you have tried again, the earlier dice cannot be rerolled.</p>
        <p><strong>Time (T13).</strong> A success takes as many turns as the rival's total, less the Difference.</p>
        <p><strong>Plot Points (T17).</strong> One buys two dice before a roll, or a reroll of any of your dice after it.</p>
        <p><strong>Powers (T18).</strong> A Chip pays for one use, with no roll unless someone resists. Otherwise roll against 5, 6 or
        7 Difficulty Dice.</p>
  - _id: taskRequest00000
    _key: "!journal.pages!taskRules0000000.taskRequest00000"
    name: Requests and difficulty
    type: text
    sort: 2
    text:
      format: 1
      content: |
        <p>The GM may ask for a Task, a Saving Throw or a Gut Check, and all roll alike (T1). No dice are needed when the story
        requires a result, when it is obvious, or when it does not matter (T2).</p>
        <table>
        <tr><th>Difficulty (T10)</th><th>Dice</th><th>Or a fixed target</th></tr>
        <tr><td>Easy</td><td>1</td><td>2</td></tr>
        <tr><td>Medium</td><td>2</td><td>4</td></tr>
        <tr><td>Hard</td><td>3</td><td>6</td></tr>
        <tr><td>Very Hard</td><td>4</td><td>9</td></tr>
        <tr><td>Extremely Hard</td><td>5</td><td>12</td></tr>
        <tr><td>Brutal</td><td>6</td><td>16</td></tr>
        <tr><td>Unbelievable</td><td>7</td><td>20</td></tr>
        <tr><td>Impossible</td><td>8</td><td>25</td></tr>
        <tr><td>Absurd</td><td>9</td><td>30</td></tr>
        </table>
        <p>Each level past Absurd adds 1 die, or 6 to the target.</p>
        <p><strong>Investments (T21, house rule).</strong> A bond at stake adds its rating in dice. A Gut Check to act against it adds
        that many Difficulty Dice.</p>
  - _id: taskSplit0000000
    _key: "!journal.pages!taskRules0000000.taskSplit0000000"
    name: Simultaneous Actions
    type: text
    sort: 3
    text:
      format: 1
      content: |
        <p>To do two to four things at once, roll your Core Dice once and put each die on one of them (T14, house rule).</p>
        <p>Each action adds its own adjustments and meets its own rival. One that is short of dice loses its lowest. Difficulty
        Dice fall after you confirm, and a split roll has no criticals.</p>
        <p>The first action may answer a request for a Task.</p>
  - _id: taskFight0000000
    _key: "!journal.pages!taskRules0000000.taskFight0000000"
    name: Action scenes and damage
    type: text
    sort: 4
    text:
      format: 1
      content: |
        <p>Everyone declares and rolls. Deeds happen from the highest total down, and a total of 0 or less does nothing (T15).</p>
        <p><strong>Damage (T16)</strong> is the Difference divided by the victim's Core Dice, Endurance and Size together, and comes off
        their Core Dice. Heroes may put it on Strength, Dexterity or Endurance instead, down to −3.</p>
        <p>A blow of more than half the victim's Core Dice knocks them out, and one of all of them is mortal. A hero who lives
        through that by using Stats is knocked out, and loses 1 from a Stat for good. That too stops at −3.</p>
        <p>House rules: round down, but a hit does at least 1. Mental attacks meet Willpower, and emotional ones Courage.
        Whoever has no Core Dice left is at least knocked out (T25), and healing wakes them.</p>
        <p>To attack, click a weapon or <strong>Attack</strong> on your sheet. <strong>Defend</strong> rolls the better of Dexterity and
        Strength, with a fighting Skill and any shield. One who is down takes the hit with a total of 0.</p>
  - _id: taskEpisode00000
    _key: "!journal.pages!taskRules0000000.taskEpisode00000"
    name: Episodes and advancement
    type: text
    sort: 5
    text:
      format: 1
      content: |
        <p>A new episode restores Chips, all Core Dice and 1 point of a damaged Stat, and gives 1 Plot Point (T18).</p>
        <p>One step up costs the present value, without its sign, plus 1, in Plot Points (T19). Multiply that by 1 for a group Skill,
        2 for a Focus, 3 for a Talent, 4 for a Stat and 5 for Core Dice.</p>
        <p>For a specific Skill, 1 Plot Point buys a throw: two dice within your Focus, or one outside it. The Skill gains what they show. Only the GM can refund a throw.</p>
  - _id: taskProposal0000
    _key: "!journal.pages!taskRules0000000.taskProposal0000"
    name: Asking the GM
    type: text
    sort: 6
    text:
      format: 1
      content: |
        <p>Say what you try, tick what counts, and press <strong>Ask the GM</strong>. The GM answers with a difficulty (T10), or says that no roll is needed (T2).</p>
        <p>The card shows your chance, unless the difficulty is hidden. One click rolls what you had ticked, less anything that costs something. The GM may suggest another Stat or Skill, and can change the stakes until the dice fall.</p>
  - _id: taskOffer0000000
    _key: "!journal.pages!taskRules0000000.taskOffer0000000"
    name: Help and group effort
    type: text
    sort: 7
    text:
      format: 1
      content: |
        <p><strong>Help (T24, house rule).</strong> Give up your own roll on a request to add one die to another character’s. A roll takes two helpers at most.</p>
        <p><strong>Group effort (T24, house rule).</strong> All answers meet one throw of the Difficulty Dice, which shows with the first result. The best, the worst or the majority decides, and an even split fails.</p>
        <p>If a Power or a bond raises the difficulty for one of the group, they alone meet those further dice.</p>
