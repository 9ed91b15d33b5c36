/** The roll dialog's odds, and its chart of every way to split the pool. */
import { t } from "../../platform/text";
import { doubles } from "../../rules";
import { times } from "../../rules/numbers";
import { difficultyOf } from "../request/facts";
import { poolOf } from "./facts";
import { HOLD_ALL, isFree, type Occasion, type Plan, type Planned } from "./plan";

/** The chances of a roll of `pool` dice, by the key of their wording. The first is the one to play for. */
function chances(pool: number, plan: Plan, { request, challenge }: Occasion, { facts }: Planned) {
  const { aim, against: defence, called } = plan;
  if (aim === "difficulty") {
    const difficulty = request ? difficultyOf(request.facts) : facts.difficulty;
    const withNudges = (nudges: number) => doubles.odds({ pool, difficulty, nudges }, facts);
    return { success: withNudges(0), oneNudge: withNudges(1), twoNudges: withNudges(2) };
  }
  if (aim === "attack") {
    const hit = doubles.attackOdds({ pool, defence }, facts);
    const undefended = doubles.attackOdds({ pool, called: called !== "none" }, facts);
    if (called === "none") return { hit, undefended };
    return { called: doubles.attackOdds({ pool, defence, called: true }, facts), plain: hit, undefended };
  }
  if (!challenge) return doubles.contestOdds(pool, defence, facts);
  const odds = doubles.answerOdds(pool, challenge.result.roll, facts);
  if (aim === "contest") return odds;
  return { stop: challenge.result.called && !challenge.result.reserved ? 1 : 1 - odds.lose };
}

/** D10: one column for each split. A defence may roll a single die, and has nothing more to stop. */
function splits(plan: Plan, occasion: Occasion, { facts, pool }: Planned) {
  if (plan.aim === "defence") return times(Math.max(0, pool), (n) => ({ rolled: n + 1, held: pool - n - 1 }));
  return doubles
    .splitOdds({ pool, incoming: plan.incoming }, facts)
    .filter(({ rolled }) => isFree(occasion) || rolled !== null);
}

export function oddsView(plan: Plan, occasion: Occasion, planned: Planned, unseen: boolean) {
  const { facts } = planned;
  const guards = facts.aim === "guard";
  const of = (pool: number | null): [string, number][] =>
    unseen || pool === null ? [] : Object.entries(chances(pool, plan, occasion, planned));
  const rows = of(poolOf(facts).pool).map(([key, chance]) => ({ label: t(`doubles.odds.${key}`), chance }));
  return {
    chances: !guards && rows,
    aimedAt: rows[0]?.label,
    splits:
      facts.turn &&
      splits(plan, occasion, planned).map((split) => ({
        ...split,
        guards: split.rolled === null,
        value: split.rolled === null ? HOLD_ALL : split.held,
        chosen: split.rolled === null ? guards : !guards && split.held === facts.held,
        chance: of(split.rolled)[0]?.[1] ?? 0,
      })),
  };
}
