/** Criticals, rerolls, Resistance Rolls and corrections are all one mechanism: a card lacks dice, and they are thrown. */
import { Refusal } from "../../foundry/errors";
import type { BaseRollModel } from "../data/roll-card";
import { checkPoolSize, type Faces } from "./d6-roll";

/** New dice for a series. `from` is the index of the first of them. */
export interface NewDice {
  series: string;
  from: number;
  faces: number[];
}

interface ThrownDice extends NewDice {
  isSecret: boolean;
}

/** The faces that are known once these dice are added. */
export function withDice(known: Faces, added: NewDice[]): Faces {
  return (series) => [
    ...known(series),
    ...added.filter((dice) => dice.series === series).flatMap(({ faces }) => faces),
  ];
}

/** New dice as entries of a card's `later`. */
export function keyedFaces(added: NewDice[]): Record<string, number> {
  const entries = added.flatMap(({ series, from, faces }) => faces.map((face, at) => [`${series}-${from + at}`, face]));
  return Object.fromEntries(entries);
}

function missingDice(card: BaseRollModel, faces: Faces) {
  return Object.entries(card.diceNeeded(faces))
    .map(([series, needed]) => {
      const from = faces(series).length;
      return { series, from, count: checkPoolSize(needed) - from };
    })
    .filter(({ count }) => count > 0);
}

/** Throws every die that a card calls for and that is not `known`. One throw may call for another, as a critical does. */
export async function throwMissing(card: BaseRollModel, known: Faces, { blind = false } = {}): Promise<ThrownDice[]> {
  const { Roll } = card.metadata;
  const thrown: ThrownDice[] = [];
  for (;;) {
    const [next] = missingDice(card, withDice(known, thrown));
    if (!next) return thrown;
    const { series, from, count } = next;
    const isSecret = card.isSecretSeries(series);
    const roll = await Roll.throwSeries(series, count, { unseen: blind || isSecret });
    thrown.push({ series, from, faces: roll.faces, isSecret });
  }
}

/** Deals faces thrown by hand into the roller's series. A second roll that they call for may be left to the system. */
export function dealByHand(card: BaseRollModel, faces: number[]): NewDice[] {
  const dealt: NewDice[] = [];
  let used = 0;
  do {
    const known = withDice(() => [], dealt);
    const wanted = missingDice(card, known).filter(({ series }) => card.metadata.byHand.includes(series));
    for (const { series, from, count } of wanted) {
      dealt.push({ series, from, faces: faces.slice(used, used + count) });
      used += count;
    }
    if (!wanted.length || used > faces.length) throw new Refusal("input.faceCount", { n: used, given: faces.length });
  } while (used < faces.length);
  return dealt;
}
