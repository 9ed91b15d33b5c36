/** The pool of the deed on show, and its odds. Those of a split roll are for an even share of the Core Dice. */
import type { BaseCardModel } from "../../../core/data/card";
import { task } from "../../../rules";
import { figure, rungName, verdictName } from "../config";
import { challengeTo } from "../data/message/base-roll";
import type { Deed } from "../data/message/deed";
import { difficultyInView, shownThrow } from "../data/message/group-effort";
import { difficultyOf, isAutomatic, type PoolFacts, poolOf } from "../data/message/roll-facts";
import { coreLine, workingOf } from "../data/message/roll-text";
import { type AnySide, oddsOf } from "../dice/odds";
import { type DialogState, draftsOf, isSplit } from "../features/deed-drafts";
import { deedFor, deedsFor, givenTerms, type Occasion, rollerFor, usesChip } from "../features/roll-planning";
import type { Rules } from "../settings";
import { chartContext } from "./odds-chart";

function oddsContext(own: AnySide, rival: AnySide, rules: Rules, { challenged = false } = {}) {
  const odds = oddsOf(own, rival, rules, { challenged });
  return { ...odds, onTie: verdictName(odds.onTie), chart: chartContext(own, rival, rules) };
}

/** The odds at each rung, in the order of the ladder. */
export function ladderOdds(own: AnySide, facts: PoolFacts, deed: Deed) {
  return task.LADDER.map(({ dice }) => oddsOf(own, difficultyOf(facts, { ...deed, difficulty: dice }), facts.rules));
}

export function previewContext(
  state: DialogState,
  occasion: Occasion,
  dialog: { answering: BaseCardModel | undefined; oddsHidden: boolean },
) {
  const { answering } = dialog;
  const isGiven = !!givenTerms(state, state, occasion);
  // The roller sets the difficulty of any further deed.
  const oddsHidden = dialog.oddsHidden && draftsOf(state)[0] === state;
  const roller = rollerFor(state, occasion);
  const facts = { ...roller, core: Math.floor(roller.core / deedsFor(state, occasion).length) };
  const deed = deedFor(state, state, occasion);
  const own = { ...poolOf(facts, deed), criticals: !isSplit(state) };
  const difficulty = difficultyOf(facts, deed);
  const shared = deed.sharedThrow && shownThrow(answering);
  const sharedTotal = shared && figure(shared.total);
  const isContest = deed.kind === "contest";
  const automatic = isAutomatic({ chip: usesChip(state, occasion), kind: deed.kind });

  function odds() {
    const challenge = challengeTo(occasion.character?.parent.uuid ?? "", answering);
    if (!challenge) {
      const rival = isContest ? { dice: state.guess } : difficultyInView(facts, deed, answering);
      return oddsContext(own, rival, facts.rules);
    }
    const rules = { ...facts.rules, ties: challenge.ties };
    return challenge.roll && oddsContext(own, challenge.roll.side, rules, { challenged: true });
  }

  return {
    automatic,
    pool: { ...own, ...task.shortcut(own.dice, isSplit(state) ? 0 : facts.rules.shortcut) },
    working: [coreLine(facts), ...workingOf(facts, deed)],
    difficulty: !oddsHidden && !isContest && { ...difficulty, name: rungName(difficulty.level), sharedTotal },
    odds: !oddsHidden && !automatic && odds(),
    ladderOdds: automatic || isContest || isGiven ? [] : ladderOdds(own, facts, deed),
  };
}
