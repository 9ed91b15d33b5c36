/** From a Doubles roll's dice and choices to its verdict. */
import type { BaseCardModel } from "../../../../core/data/card";
import { IllegalCard } from "../../../../core/data/illegal-card";
import { doubles, type Winner } from "../../../../rules";
import * as check from "../../../../rules/check";
import { times } from "../../../../rules/numbers";
import { BEST_WEAPON, HIGHEST_PAIR } from "../../config";
import type { DoublesRoll } from "../../dice/doubles-roll";
import { hasDice, type OwnRollFacts, type RollFacts, UNSPENT } from "./roll-facts";

export type Verdict = "success" | "failure" | "win" | "tie" | "lose" | "miss" | "hit";

/** What a roll has come to. The answer's card holds it for both sides, since it alone can read both. */
export interface Fate {
  verdict: Verdict;
  /** The Outcome, below 0 for Complications; or an attack's damage. */
  amount: number;
  /** The verdicts that the GM may rule. */
  possible: Verdict[];
  /** Before the GM's ruling. */
  earnedVerdict: Verdict;
  earnedAmount: number;
}

/** A card's own dice, and what became of each nudge. */
interface OwnSide {
  roll: DoublesRoll;
  /** The roll's reading, after any ruling on its Result. */
  reading: doubles.Throw;
  weapon: number;
  called: boolean;
  /** The nudges that a called attack takes, if it has enough. */
  reserved: number;
  /** Whether it is an attack that misses even if no one defends. */
  isHarmless: boolean;
  /** What a nudge may buy on this card. */
  uses: string[];
  /** For each of the other nudges, what it has bought. */
  spends: (string | undefined)[];
  spentOnResult: number;
  /** The rolled dice that a nudge could still buy back. */
  returnable: number;
}

export interface DoublesResolution extends OwnSide {
  /** As the request or the roller set it, and after this card's own correction. */
  askedDifficulty: number;
  difficulty: number;
  /** The contest or attack that it answers. */
  challenge: RollCard | undefined;
  fate: Fate | undefined;
}

/** A Doubles roll's model, for the modules that the model itself imports. */
export interface RollCard extends BaseCardModel<DoublesResolution>, OwnRollFacts {
  boosts: RollFacts["boosts"];
  readonly knownRival: RollCard | undefined;
}

/** A card that makes its own choices adds damage where that may count, and otherwise takes dice back. */
function usualUse({ byItself, aim, turn }: RollFacts, isHarmless: boolean): string {
  if (!byItself || !turn) return UNSPENT;
  return aim === "attack" && !isHarmless ? "result" : "die";
}

function resolveNudges(facts: RollFacts, nudges: number, roll: DoublesRoll, usual: string) {
  const uses = ["result", ...(facts.turn ? ["die"] : []), ...Object.keys(facts.uses)];
  const isLegal = (use: string) => use === UNSPENT || uses.includes(use);
  if (!Object.values(facts.spends).every(isLegal)) throw new IllegalCard("No such use of a nudge");

  let returnable = Math.min(roll.pool, roll.faces.length);
  // A spend waits, unused, while a correction has taken away its nudge or the die that it returns.
  const spends = times(nudges, (nudge) => {
    const use = facts.spends[nudge] ?? usual;
    if (use === UNSPENT) return undefined;
    if (use !== "die") return use;
    if (returnable <= 0) return undefined;
    returnable--;
    return use;
  });
  return { uses, spends, spentOnResult: spends.filter((use) => use === "result").length, returnable };
}

function resolveOwnSide(facts: RollFacts, roll: DoublesRoll): OwnSide {
  const result = check.whole("result", Number(facts.ruling.result ?? roll.pair), 0, HIGHEST_PAIR);
  const weapon = check.whole("weapon", facts.correction.weapon ?? facts.strike.weapon, 0, BEST_WEAPON);
  const called = facts.strike.called !== "none";
  const reserved = called && roll.nudges >= doubles.CALLED_SHOT_NUDGES ? doubles.CALLED_SHOT_NUDGES : 0;
  const reading = { ...roll.reading, result };
  const isHarmless = facts.aim === "attack" && !doubles.attack(reading, null, { called }).success;
  const nudges = resolveNudges(facts, roll.nudges - reserved, roll, usualUse(facts, isHarmless));
  return { roll, reading, weapon, called, reserved, isHarmless, ...nudges };
}

/** Applies the GM's rulings. `amountFor` gives the amount that goes with a verdict, whether earned or ruled. */
function ruledFate(
  { ruling }: RollFacts,
  possible: Verdict[],
  earnedVerdict: Verdict,
  amountFor: (verdict: Verdict) => number,
): Fate {
  const verdict = possible.find((each) => each === ruling.verdict) ?? earnedVerdict;
  const earnedAmount = amountFor(verdict);
  const amount = check.total("amount", Number(ruling.amount ?? earnedAmount));
  return { verdict, amount, possible, earnedVerdict, earnedAmount };
}

function againstDifficulty(facts: RollFacts, { reading, spentOnResult }: OwnSide, difficulty: number): Fate {
  const { success, outcome, complications } = doubles.outcome(reading, difficulty, { spent: spentOnResult });
  return ruledFate(facts, ["success", "failure"], success ? "success" : "failure", (verdict) => {
    // Not `-complications`, which would make none −0.
    if (verdict === "failure") return 0 - complications;
    // A failure that is ruled a success is a bare one, plus its nudges.
    return success ? outcome : spentOnResult;
  });
}

const CONTEST_VERDICTS: Record<Winner, Verdict> = { actor: "win", tie: "tie", rival: "lose" };

function againstRival(facts: RollFacts, own: OwnSide, rival: OwnSide): Fate {
  const { winner } = doubles.contest(own.reading, rival.reading);
  return ruledFate(facts, Object.values(CONTEST_VERDICTS), CONTEST_VERDICTS[winner], () => 0);
}

function againstAttack(facts: RollFacts, own: OwnSide, attack: OwnSide): Fate {
  const defence = hasDice(facts) ? own.reading : null;
  const { success } = doubles.attack(attack.reading, defence, { called: attack.called });
  const damage = doubles.damage(attack.weapon, attack.spentOnResult);
  return ruledFate(facts, ["miss", "hit"], success ? "hit" : "miss", (verdict) => (verdict === "hit" ? damage : 0));
}

export function resolveRoll(
  facts: RollFacts,
  roll: DoublesRoll,
  { askedDifficulty, challenge }: Pick<DoublesResolution, "askedDifficulty" | "challenge">,
): DoublesResolution {
  const own = resolveOwnSide(facts, roll);
  const difficulty = facts.correction.difficulty ?? askedDifficulty;

  let fate: Fate | undefined;
  if (facts.aim === "difficulty") fate = againstDifficulty(facts, own, difficulty);
  else if (challenge?.aim === "contest") fate = againstRival(facts, own, challenge.resolution);
  else if (challenge) fate = againstAttack(facts, own, challenge.resolution);
  return { ...own, askedDifficulty, difficulty, challenge, fate };
}
