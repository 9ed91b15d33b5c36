/** The roll dialog's pool, its odds, and its chart of every way to split the pool. */
import { type KeyPart, t } from "../../../foundry/text";
import { doubles, LIMITS } from "../../../rules";
import { times } from "../../../rules/numbers";
import { poolOf, settingsOf } from "../data/message/roll-facts";
import { workingOf } from "../data/message/roll-text";
import { describeLimits } from "../dice/doubles-roll";
import { factsFor, type PlannedFacts, wholePool } from "../features/roll-planning";
import { choosesAim, type DialogState, HOLD_ALL, type Occasion } from "../features/roll-state";

interface Plan {
  state: DialogState;
  occasion: Occasion;
  facts: PlannedFacts;
  oddsHidden: boolean;
}

interface Chance {
  label: string;
  chance: number;
}

const chanceOf = (key: KeyPart<"doubles.odds.">, chance: number): Chance => ({
  label: t(`doubles.odds.${key}`),
  chance,
});

function difficultyChances(pool: number, { occasion, facts }: Plan): Chance[] {
  const difficulty = occasion.request?.correctedDifficulty ?? facts.difficulty;
  const withNudges = (nudges: number) => doubles.odds({ pool, difficulty, nudges }, settingsOf(facts));
  return [
    chanceOf("success", withNudges(0)),
    chanceOf("oneNudge", withNudges(1)),
    chanceOf("twoNudges", withNudges(2)),
  ];
}

function attackChances(pool: number, { state, facts }: Plan): Chance[] {
  const called = state.called !== "none";
  const plain = doubles.attackOdds({ pool, defence: state.against }, settingsOf(facts));
  const undefended = chanceOf("undefended", doubles.attackOdds({ pool, called }, settingsOf(facts)));
  if (!called) return [chanceOf("hit", plain), undefended];
  const calledHit = doubles.attackOdds({ pool, defence: state.against, called }, settingsOf(facts));
  return [chanceOf("called", calledHit), chanceOf("plain", plain), undefended];
}

function contestChances(pool: number, { state, occasion, facts }: Plan): Chance[] {
  const rival = occasion.challenge?.resolution;
  const odds = rival
    ? doubles.answerOdds(pool, rival.reading, settingsOf(facts))
    : doubles.contestOdds(pool, state.against, settingsOf(facts));
  if (state.aim === "contest")
    return [chanceOf("win", odds.win), chanceOf("tie", odds.tie), chanceOf("lose", odds.lose)];
  // A called attack without its two nudges does nothing, whatever the defence.
  const fallsShort = rival?.called && !rival.reserved;
  return [chanceOf("stop", fallsShort ? 1 : 1 - odds.lose)];
}

/** The chances of a roll of so many dice. The first is the one to play for. */
function chancesWith(pool: number, plan: Plan): Chance[] {
  if (plan.oddsHidden || plan.occasion.challenge?.isBroken) return [];
  if (plan.state.aim === "difficulty") return difficultyChances(pool, plan);
  if (plan.state.aim === "attack") return attackChances(pool, plan);
  return contestChances(pool, plan);
}

/** A defence may roll a single die, and has no later attack to stop. */
function waysToSplit({ state, occasion, facts }: Plan): { rolled: number | null; held: number; stop?: number }[] {
  const pool = wholePool(state, occasion);
  if (state.aim === "defence") return times(Math.max(0, pool), (more) => ({ rolled: more + 1, held: pool - more - 1 }));
  const splits = doubles.splitOdds({ pool, incoming: state.incoming }, settingsOf(facts));
  return choosesAim(occasion) ? splits : splits.filter(({ rolled }) => rolled !== null);
}

function splitsContext(plan: Plan) {
  const guards = plan.facts.aim === "guard";
  return waysToSplit(plan).map(({ rolled, held, stop }) => {
    if (rolled === null) return { rolled: 0, held, stop, guards: true, value: HOLD_ALL, chosen: guards, chance: 0 };
    const chance = chancesWith(rolled, plan)[0]?.chance ?? 0;
    return { rolled, held, stop, guards: false, value: held, chosen: !guards && held === plan.facts.held, chance };
  });
}

/** The odds of a new contest or attack rest on a guess at the rival's dice. */
function rivalGuess({ aim }: DialogState, occasion: Occasion) {
  if (!choosesAim(occasion) || (aim !== "contest" && aim !== "attack")) return undefined;
  return { label: t(`doubles.guess.${aim}`), range: { min: 0, max: LIMITS.dice } };
}

export function previewContext(state: DialogState, occasion: Occasion, oddsHidden: boolean) {
  const facts = factsFor(state, occasion);
  const plan = { state, occasion, facts, oddsHidden };
  const pool = poolOf(facts);
  const chances = chancesWith(pool.pool, plan);
  return {
    pool: { guards: facts.aim === "guard", held: facts.held, dice: pool.dice, limits: describeLimits(pool) },
    working: workingOf(facts),
    chances,
    aimedAt: chances[0]?.label,
    splits: facts.turn && splitsContext(plan),
    rivalGuess: rivalGuess(state, occasion),
    incomingRange: { min: 1, max: LIMITS.dice },
  };
}
