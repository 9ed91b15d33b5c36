import type { Step } from "../../kit/card/kind";
import { signed, t } from "../../platform/text";
import { type Makings, poolOf, traitsOf } from "./facts";

/** Where each die came from, and went. The dialog and the card show the same lines. */
export function working(facts: Makings): Step[] {
  const { score, named, tool, modifiers, held, correction } = facts;
  const pool = poolOf(facts);
  const { helping, hindering } = traitsOf(facts);
  const line = (shown: unknown, key: string, dice: number, name = "") =>
    shown ? [{ label: t(`doubles.working.${key}`, { name }), value: signed(dice) }] : [];
  const circumstances = (side: "favouring" | "opposing", dice: number) =>
    line(named[side].length, side, named[side].length > 1 ? dice : 0, named[side].join(", "));
  return [
    { label: score.name || t("doubles.pool"), value: score.dice },
    ...helping.map((label) => ({ label, value: signed(1) })),
    ...hindering.map((label) => ({ label, value: signed(-1) })),
    ...line(tool.state !== "none", tool.name ? `${tool.state}Prop` : tool.state, pool.working.tool, tool.name),
    ...circumstances("favouring", 1),
    ...circumstances("opposing", -1),
    ...modifiers.map(({ name, dice }) => ({ label: name, value: signed(dice) })),
    ...line(correction.dice, "correction", correction.dice ?? 0),
    ...line(held, "held", -held),
  ];
}

/** D5: what a pool beyond 2 to 10 comes to. */
export function beyond(facts: Makings): string {
  const { pool, dice, freeNudges, shortfall } = poolOf(facts);
  const key = freeNudges ? "free" : shortfall ? "shortfall" : "limited";
  return pool === dice ? "" : t(`doubles.beyond.${key}`, { pool, dice, n: freeNudges || shortfall });
}
