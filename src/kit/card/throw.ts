import { D6Roll } from "../../platform/dice";
import { Refusal } from "../../platform/text";
import { LIMITS } from "../../rules/limits";
import { type Faces, facesFrom, type Facts } from "./facts";
import type { CardKind } from "./kind";

/** The series that still lack dice, each with the index of its first missing die and how many are missing. */
function missing<F extends Facts>(kind: CardKind<F>, facts: F, faces: Faces) {
  return Object.entries(kind.dice?.(facts, faces) ?? {}).flatMap(([series, needed]) => {
    if (needed > LIMITS.dice) throw new Refusal("input.pool", { n: needed, limit: LIMITS.dice });
    const from = faces(series).length;
    return needed > from ? { series, from, count: needed - from } : [];
  });
}

/**
 * Throws every die that the facts call for and the card does not hold yet. One throw may call for another, as a
 * critical does. Gives the rolls that may be shown, and the new faces by key: all of them, or just the `secret` ones.
 */
export async function throwMissing<F extends Facts>(
  kind: CardKind<F>,
  facts: F,
  first: (series: string) => number[] | undefined,
  blind: boolean,
) {
  const rolls: D6Roll[] = [];
  const later: Record<string, number> = {};
  const secret: Record<string, number> = {};
  for (;;) {
    const [next] = missing(kind, facts, facesFrom(first, { ...facts.later, ...later }));
    if (!next) return { rolls, later, secret };
    const isSecret = facts.hidden && !!kind.secret?.includes(next.series);
    const roll = await (kind.Roll ?? D6Roll).throw(next.series, next.count, blind || isSecret);
    const keyed = Object.fromEntries(roll.faces.map((face, index) => [`${next.series}-${next.from + index}`, face]));
    Object.assign(later, keyed);
    if (isSecret) Object.assign(secret, keyed);
    else rolls.push(roll);
  }
}

/** Deals faces thrown by hand into the roller's series. A second roll that they call for may be left to the system. */
export function dealByHand<F extends Facts>(kind: CardKind<F>, facts: F, faces: number[]): Map<string, number[]> {
  const dealt = new Map<string, number[]>();
  let used = 0;
  do {
    const wanted = missing(kind, facts, (series) => dealt.get(series) ?? []).filter(({ series }) =>
      kind.byHand?.includes(series),
    );
    for (const { series, count } of wanted) dealt.set(series, faces.slice(used, (used += count)));
    if (!wanted.length || used > faces.length) throw new Refusal("input.faceCount", { n: used, given: faces.length });
  } while (used < faces.length);
  return dealt;
}
