/** Plays a rehearsal a slice at a time, so that the page goes on answering. */

import { add, type Tally } from "../../rules/tally";
import { times } from "../../rules/numbers";
import { isStanding } from "../actors";
import type { RuleSetId } from "../names";
import { ruleSetOf } from "../rule-sets";
import { isExtra } from "./extras";
import { foesInFight, targetsFor } from "./foes";

/** Less than a frame. A slice has as many fights as fit into it. */
const SLICE_MS = 10;

export interface Sides {
  heroes: Actor[];
  /** The foes who are there whatever the number of extras. */
  leaders: Actor[];
  extras: Actor[];
}

/** Of those who are still up. */
export function sidesOf(ruleSet: RuleSetId): Sides {
  const foes = foesInFight().filter((foe) => ruleSetOf(foe)?.id === ruleSet && isStanding(foe));
  return {
    heroes: foes[0] ? targetsFor(foes[0]) : [],
    leaders: foes.filter((foe) => !isExtra(foe)),
    extras: foes.filter(isExtra),
  };
}

/** More extras than are placed are copies of those, in turn. */
export const foesWith = ({ leaders, extras }: Sides, count: number): Actor[] =>
  [...leaders, ...times(count, (index) => extras[index % extras.length])].filter((foe) => !!foe);

/** Gives nothing if it was cancelled. */
export async function playInSlices(
  play: (fights: number) => Tally,
  fights: number,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Tally | undefined> {
  let tally = play(1);
  let slice = 1;
  while (tally.fights < fights) {
    onProgress(tally.fights / fights);
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return undefined;
    const start = performance.now();
    tally = add(tally, play(Math.min(slice, fights - tally.fights)));
    slice = performance.now() - start < SLICE_MS ? Math.ceil(slice * 1.5) : Math.ceil(slice * 0.75);
  }
  return tally;
}
