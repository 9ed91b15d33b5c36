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
        <p><strong>T3. Core Dice.</strong> Your Core Dice are in every roll that you make. Most people have 3, and
        heroes have 4.</p>
        <p><strong>T4. One of each.</strong> One Stat, one Talent, one Focus, one Power and one Skill may count on a
        roll. Any of them can be negative.</p>
        <p><strong>T5. Other adjustments.</strong> Gear, conditions and circumstances add to that, without limit.</p>
        <p><strong>T6. Dice and points.</strong> An adjustment gives dice or points, and your total is the dice plus the
        points. Stats and Focus give dice.</p>
        <p><strong>T7. Who wins.</strong> Your total meets an opponent's, or that of the Difficulty Dice. The higher
        wins.</p>
        <p><strong>T8. Telling it.</strong> The winner's player tells a success, and the GM tells a failure.</p>
        <p><strong>T9. The Difference.</strong> The Difference is the gap between the totals. It decides time and
        damage.</p>
        <p><strong>T11. Criticals.</strong> On all sixes, roll those dice again and add them. On all ones, roll them
        again and subtract. A character then wins, or loses, whatever the totals, except that an attacker's sixes only
        raise the total. Either way, the Skill that was used gains 1.</p>
        <p><strong>T12. Trying again.</strong> After an uncontested failure, you may try again at the same target. Add
        twice your failed total, less the target. This carry can be negative. It replaces the last one, and a long pause
        clears it.</p>
        <p><strong>T13. Time.</strong> A success takes the rival's total less the Difference, in turns. A turn is a
        second for a task, a minute for an operation, and an hour for research or repair. For making things it is a day,
        or a month from Brutal, or a year from Impossible.</p>
        <p><strong>T17. Plot Points.</strong> Heroes start with 24, and can hold no more. One buys 2 dice before a roll,
        or a reroll of any of your dice after it.</p>
        <p><strong>T18. Powers and episodes.</strong> Heroes have three Power Chips an episode. A Chip pays for one use
        of a Power, with no roll unless it is contested. Without one, an Extraordinary, Supernatural or Fantastic Power
        meets 5, 6 or 7 Difficulty Dice. A new episode restores Chips, all Core Dice and 1 point of a damaged Stat, and
        gives 1 Plot Point.</p>
        <p><strong>T23. Stats.</strong> Stats start at 0, and mostly lie between −3 and +3.</p>
        <h2>House rules</h2>
        <p><strong>T6. Dice and points.</strong> Talents and Powers give dice, and Skills give points. A pool below 1
        rolls nothing, and totals its points. A setting turns every adjustment into points, the dice from Plot Points
        included.</p>
        <p><strong>T7. Who wins.</strong> A tie with a difficulty is a bare success, a tied attack misses, and any other
        tied contest is a stalemate. This is a setting.</p>
        <p><strong>T8. Telling it.</strong> The GM tells a tie.</p>
        <p><strong>T9. The Difference.</strong> It is your total less your rival's, so each side has its own sign.</p>
        <p><strong>T11. Criticals.</strong> A critical takes at least two dice, and never chains. On Difficulty Dice it
        only changes the total. If both sides have the same critical, the totals decide. A win against the totals has a
        Difference of 1.</p>
        <p><strong>T13. Time.</strong> A success takes at least 1 turn.</p>
        <p><strong>T18. Powers and episodes.</strong> A Power with no Chip meets the difficulty that was asked for, if
        that is higher.</p>
        <p><strong>T20. Stunts.</strong> A Stunt is an Item that gives dice or points for Plot Points. Extras use theirs
        for free.</p>
        <p><strong>T21. Emotional Investments.</strong> An Investment is a bond, rated 1 to 3. It adds that many dice
        when it is at stake, and that many Difficulty Dice to a Gut Check to act against it.</p>
        <p><strong>T22. High Dice Shortcut.</strong> Past a set number of dice, each whole pair counts 7 without being
        rolled, for Difficulty Dice too. Only rolled dice make a critical. This is a setting, and is off by default.</p>
        <p><strong>T23. Stats.</strong> They may go further, and the list is a setting.</p>
  - _id: taskRequest00000
    _key: "!journal.pages!taskRules0000000.taskRequest00000"
    name: Requests and difficulty
    type: text
    sort: 2
    text:
      format: 1
      content: |
        <p><strong>T1. Four kinds of roll.</strong> A Task, a Contested Task, a Saving Throw and a Gut Check are all
        rolled alike.</p>
        <p><strong>T2. No roll.</strong> The GM can skip the dice when the story requires a result, when it is obvious,
        or when it does not matter.</p>
        <p><strong>T10. Difficulty.</strong> The GM picks a rung of the ladder, and rolls its dice or uses its fixed
        target. Each level past Absurd adds 1 die, or 6 to the target.</p>
        <table>
        <tr><th>Difficulty</th><th>Dice</th><th>Or a fixed target</th></tr>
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
  - _id: taskSplit0000000
    _key: "!journal.pages!taskRules0000000.taskSplit0000000"
    name: Simultaneous Actions
    type: text
    sort: 3
    text:
      format: 1
      content: |
        <p>Tap dice, put them on an action, and press <strong>Confirm</strong>. The Difficulty Dice fall then. The first
        action may answer a request for a Task.</p>
        <p><strong>T14. Simultaneous Actions.</strong> Doing several things at once divides the roll.</p>
        <h2>House rules</h2>
        <p><strong>T14. Simultaneous Actions.</strong> Roll your Core Dice once, and put each on one of two to four
        actions. Each action adds its own adjustments, loses its lowest dice to a penalty, and meets its own rival. Your
        dice have no criticals, no shortcut and no Chip.</p>
  - _id: taskFight0000000
    _key: "!journal.pages!taskRules0000000.taskFight0000000"
    name: Action scenes and damage
    type: text
    sort: 4
    text:
      format: 1
      content: |
        <p>To attack, click a weapon or <strong>Attack</strong> on your sheet. <strong>Defend</strong> meets a physical
        attack with the better of Dexterity and Strength, a fighting Skill and any shield. One who is down takes the hit
        with a total of 0.</p>
        <p><strong>T15. Action scenes.</strong> Everyone declares and rolls, and deeds happen from the highest total
        down. A total of 0 or less does not act.</p>
        <p><strong>T16. Damage.</strong> Divide the Difference by the victim's Core Dice, Endurance and Size together.
        They lose that many Core Dice. A hero may put it on Strength, Dexterity or Endurance instead, each down to −3. A
        blow of more than half the victim's Core Dice knocks them out, and one of all of them is mortal. A hero who
        lives through that by using Stats is knocked out, and loses 1 from a Stat for good.</p>
        <h2>House rules</h2>
        <p><strong>T16. Damage.</strong> Round down, but a hit does at least 1, and the divisor is at least 1. Mental
        attacks meet Willpower in place of Endurance and Size, and emotional ones meet Courage. A failed Saving Throw
        can do damage too. Death waits for the GM's word.</p>
        <p><strong>T25. No dice left.</strong> Whoever has no Core Dice left is at least knocked out, however small each
        blow was.</p>
  - _id: taskEpisode00000
    _key: "!journal.pages!taskRules0000000.taskEpisode00000"
    name: Episodes and advancement
    type: text
    sort: 5
    text:
      format: 1
      content: |
        <p>The sheet's <strong>Advancement</strong> tab lists the prices, and keeps a log with refunds. Only the GM can
        refund a throw.</p>
        <p><strong>T18. Powers and episodes.</strong> Heroes have three Power Chips an episode. A Chip pays for one use
        of a Power, with no roll unless it is contested. Without one, an Extraordinary, Supernatural or Fantastic Power
        meets 5, 6 or 7 Difficulty Dice. A new episode restores Chips, all Core Dice and 1 point of a damaged Stat, and
        gives 1 Plot Point.</p>
        <p><strong>T19. Advancement.</strong> One step costs the present value without its sign, plus 1, in Plot Points.
        Multiply that by 1 for a group Skill, 2 for a Focus, 3 for a Talent, 4 for a Stat and 5 for Core Dice. For a
        specific Skill, 1 Plot Point buys a throw of two dice within your Focus, or one outside it, and the Skill gains
        what they show.</p>
        <h2>House rules</h2>
        <p><strong>T18. Powers and episodes.</strong> A Power with no Chip meets the difficulty that was asked for, if
        that is higher.</p>
  - _id: taskProposal0000
    _key: "!journal.pages!taskRules0000000.taskProposal0000"
    name: Asking the GM
    type: text
    sort: 6
    text:
      format: 1
      content: |
        <p>Say what you try, tick what counts, and press <strong>Ask the GM</strong>. The GM answers with a difficulty
        (T10), or says that no roll is needed (T2).</p>
        <p>The card shows your chance, unless the difficulty is hidden. One click rolls what you had ticked, less
        whatever costs Plot Points, a Chip or a use. The GM may suggest another Stat or Skill, and can change the stakes
        until the dice fall.</p>
  - _id: taskOffer0000000
    _key: "!journal.pages!taskRules0000000.taskOffer0000000"
    name: Help and group effort
    type: text
    sort: 7
    text:
      format: 1
      content: |
        <p>You can take an offer back until the dice fall. A group's throw shows with the first result. If a Power or a
        bond raises the difficulty for one of the group, they alone meet those further dice.</p>
        <h2>House rules</h2>
        <p><strong>T24. Help and group effort.</strong> A character who gives up their own roll adds one die to
        another's, and two may help one roll. In a group effort, all answers meet one throw of the Difficulty Dice. The
        best, the worst or the majority decides, and an even split fails.</p>
