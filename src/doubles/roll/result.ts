import type { Card } from "../../kit/card/card";
import { doubles } from "../../rules";
import { total, whole } from "../../rules/check";
import { times } from "../../rules/numbers";
import { includes } from "../named";
import { difficultyOf, isRequest } from "../request/facts";
import { BEST_WEAPON, HARDEST } from "../scores";
import { hasDice, isRoll, poolOf, type RollFacts } from "./facts";

/** What each kind of roll can come to, from the best for the one whose card resolves it. */
const VERDICTS = { difficulty: ["success", "failure"], contest: ["win", "tie", "lose"], attack: ["miss", "hit"] };

export interface Fate {
  verdict: string;
  /** The Outcome, less than 0 for Complications; or an attack's damage. */
  amount: number;
  /** Those that the GM may rule. */
  verdicts: string[];
  /** As the dice had them, before any ruling. */
  earned: { verdict: string; amount: number };
}

export type Result = ReturnType<typeof resolve>;
export type RollCard = Card<RollFacts, Result>;

/** D5-D7, D11, D12: a card's own dice, and what became of each nudge. */
export function reading(card: Card<RollFacts>) {
  const { facts } = card;
  const faces = card.faces("pool");
  const { pool, dice } = poolOf(facts);
  const thrown = hasDice(facts) ? doubles.read(faces, pool, facts) : { result: 0, nudges: 0, shortfall: 0 };
  const roll = { ...thrown, result: whole("result", Number(facts.ruling.result ?? thrown.result), 0, HARDEST) };
  const called = facts.strike.called !== "none";
  const reserved = called && roll.nudges >= doubles.CALLED_SHOT_NUDGES ? doubles.CALLED_SHOT_NUDGES : 0;
  const uses = ["result", ...(facts.turn ? ["die"] : []), ...Object.keys(facts.uses)];
  if (Object.values(facts.spends).some((use) => !uses.includes(use))) throw new RangeError("No such use of a nudge");

  // A spend waits, unused, while a correction has taken away its nudge or the die that it returns.
  let returnable = Math.min(pool, dice);
  const spends = times(roll.nudges - reserved, (nudge) => {
    const use = facts.spends[nudge];
    return use === "die" && returnable-- <= 0 ? undefined : use;
  });
  const spent = spends.filter((use) => use === "result").length;
  const weapon = whole("weapon", facts.correction.weapon ?? facts.strike.weapon, 0, BEST_WEAPON);
  return { faces, pool, dice, thrown, roll, weapon, called, reserved, uses, spends, spent, returnable };
}

/** An answer may add to what was asked, but not change it. */
function checkTerms({ facts, request }: Card<RollFacts>): void {
  const { aim } = facts;
  const defends = aim === "defence" || aim === "undefended";
  let kept = !defends || !!facts.request;
  if (isRequest(request)) {
    kept =
      aim === "difficulty" &&
      facts.difficulty === request.facts.difficulty &&
      includes(facts.named, request.facts.named);
  } else if (isRoll(request)) {
    kept = request.facts.aim === "attack" ? defends : aim === "contest" && request.facts.aim === aim;
  }
  if (!kept || (facts.request && facts.asks)) throw new RangeError("Not the roll that was asked for");
}

/** Applies the GM's rulings. `amountOf` gives the amount that goes with a verdict. */
function ruled({ ruling }: RollFacts, verdicts: string[], index: number, amountOf: (verdict: string) => number): Fate {
  const earned = verdicts[index] ?? "";
  const verdict = verdicts.find((each) => each === ruling.verdict) ?? earned;
  const amount = total("amount", Number(ruling.amount ?? amountOf(verdict)));
  return { verdict, amount, verdicts, earned: { verdict: earned, amount: amountOf(verdict) } };
}

type Reading = ReturnType<typeof reading>;

/** D8 */
function againstDifficulty(facts: RollFacts, { roll, spent }: Reading, difficulty: number): Fate {
  const { success, outcome, complications } = doubles.outcome(roll, difficulty, { spent });
  return ruled(facts, VERDICTS.difficulty, success ? 0 : 1, (verdict) =>
    verdict === "failure" ? -complications : success ? outcome : spent,
  );
}

/** D9, D14: the answer's card resolves a contest, since it alone can read both sides. */
function againstRival(facts: RollFacts, own: Reading, challenge: Card<RollFacts>): Fate {
  const { roll, called, spent, weapon } = reading(challenge);
  if (facts.aim === "contest") {
    const { winner } = doubles.contest(own.roll, roll);
    return ruled(facts, VERDICTS.contest, ["actor", "tie", "rival"].indexOf(winner), () => 0);
  }
  const { success } = doubles.attack(roll, hasDice(facts) ? own.roll : null, { called });
  const damage = doubles.damage(weapon, spent);
  return ruled(facts, VERDICTS.attack, Number(success), (verdict) => (verdict === "hit" ? damage : 0));
}

export function resolve(card: Card<RollFacts>) {
  checkTerms(card);
  const { facts, request } = card;
  const own = reading(card);
  const asked = isRequest(request) ? difficultyOf(request.facts) : facts.difficulty;
  const difficulty = facts.correction.difficulty ?? asked;
  const challenge = isRoll(request) ? request : undefined;
  const fate =
    facts.aim === "difficulty"
      ? againstDifficulty(facts, own, difficulty)
      : challenge && againstRival(facts, own, challenge);
  return { ...own, asked, difficulty, challenge, fate };
}
