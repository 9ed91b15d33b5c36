import * as check from "../check";

/** A13: the slots in the rows for Harm 1, 2 and 3. */
export const HARM_SLOTS: readonly number[] = [2, 2, 1];

/** A13: each Harm takes the first row with room, at or above its level. In slot 4, death awaits the GM's word. */
export function slotHarm<T extends { level: number }>(harms: readonly T[]): (T & { slot: number })[] {
  const room = [...HARM_SLOTS];
  const slotted = [];
  for (const harm of check.list("harms", harms, checkHarm)) {
    if (harm.level <= 0) continue;
    const row = room.findIndex((free, index) => free > 0 && index + 1 >= harm.level);
    if (row >= 0) room[row] = (room[row] ?? 0) - 1;
    slotted.push({ ...harm, slot: (row < 0 ? room.length : row) + 1 });
  }
  return slotted;
}

/**
 * Puts each Harm that was undone and applied again back in its place in `order`, so that all return to their rows.
 * Once a Harm that `order` does not know has come, its place is lost, since taking it would push that one upward.
 */
export function inOrderTaken<T extends { key: string }>(harms: readonly T[], order: readonly string[]): T[] {
  const firstNew = harms.findIndex(({ key }) => !order.includes(key));
  const known = harms.slice(0, firstNew < 0 ? harms.length : firstNew);
  known.sort((a, b) => order.indexOf(a.key) - order.indexOf(b.key));
  return [...known, ...harms.slice(known.length)];
}

function checkHarm<T extends { level: number }>(name: string, harm: T): T {
  check.points(`${name}.level`, check.object(name, harm).level);
  return harm;
}
