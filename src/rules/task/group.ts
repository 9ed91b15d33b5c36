import { either } from "../chance";
import * as check from "../check";
import * as group from "../group";
import { type Result, type Ties, verdict } from "./compare";
import { odds, type OddsSettings, totals, type Unrolled } from "./odds";
import type { Side } from "./side";

const WORST_FIRST: readonly Result[] = ["failure", "stalemate", "bareSuccess", "success"];

const succeeds = (result: Result) => result === "success" || result === "bareSuccess";

/** One of a group who has yet to roll. A Power or a bond may add to the difficulty for them alone. */
export interface Member {
  side: Unrolled;
  harder?: { dice?: number; points?: number };
}

function checkMember(name: string, given: Member | Result): void {
  if (typeof given === "string") return void check.oneOf(name, given, WORST_FIRST);
  const { side, harder = {} } = check.object(name, given);
  check.object(`${name}.side`, side);
  const { dice = 0, points = 0 } = check.object(`${name}.harder`, harder);
  check.dice(`${name}.harder.dice`, dice);
  check.points(`${name}.harder.points`, points);
}

/** T24: one verdict from those of a group's members. */
export function groupVerdict(results: readonly Result[], rule: group.Rule): Result {
  const grades = check.list("results", results, (name, each) =>
    WORST_FIRST.indexOf(check.oneOf(name, each, WORST_FIRST)),
  );
  return WORST_FIRST[group.grade(grades, rule)] ?? "failure";
}

/**
 * T24: the exact chance that a group succeeds against one `difficulty`. Whoever has rolled is given as their result.
 * The shared throw ties their fates together, so they are independent only once its total is fixed.
 */
export function groupChance(
  members: readonly (Member | Result)[],
  difficulty: Unrolled | Side,
  rule: group.Rule,
  settings: OddsSettings & { ties?: Ties } = {},
): number {
  check.list("members", members, checkMember);
  const winsTies = succeeds(verdict("tie", { rival: "difficulty" }, settings));

  function chanceAgainst(total: number, member: Member | Result): number {
    if (typeof member === "string") return Number(succeeds(member));
    const { dice = 0, points = 0 } = member.harder ?? {};
    const rival = { dice: 0, further: dice, points: total + points, kind: "difficulty" } as const;
    const { win, tie } = odds(member.side, rival, settings);
    return winsTies ? win + tie : win;
  }

  return either(
    totals(difficulty, settings).map(({ total, chance }) => {
      const chances = members.map((member) => chanceAgainst(total, member));
      return chance * group.chance(chances, rule);
    }),
  );
}
