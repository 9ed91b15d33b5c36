/** A plain roll: one deed, which may answer a request or a challenge. */
import type { Card } from "../../kit/card/card";
import { type Faces, name } from "../../kit/card/facts";
import { type DataOf, flag, int, map, shape } from "../../platform/fields";
import { LIMITS } from "../../rules";
import { type Terms, termsOf } from "../terms";
import { diceFor, difficultyOf, poolOf, thrown } from "./dice";
import { deed, type Played, roller, type Roller } from "./facts";
import { challengeTo, judged, meet, mirror } from "./meeting";

export const schema = () => ({
  ...roller(),
  ...deed(),
  chip: flag(),
  /** T12: which attempt this is. */
  attempt: int(1, LIMITS.points),
  /** T16: the roller's Stats when the blow fell, and what a hero puts on them. */
  stats: map(int(-LIMITS.points, LIMITS.points)),
  hero: flag(),
  soak: shape({
    strength: int(0, LIMITS.dice),
    dexterity: int(0, LIMITS.dice),
    endurance: int(0, LIMITS.dice),
    /** The Stat that pays for surviving a mortal blow. */
    lose: name(),
  }),
});
export type RollFacts = Roller & DataOf<typeof schema>;

export interface Result {
  deeds: [Played];
}
export type RollCard = Card<RollFacts, Result>;

/** T18 */
export const isAutomatic = ({ chip, kind }: Pick<RollFacts, "chip" | "kind">): boolean => chip && kind !== "contest";

export function dice(facts: RollFacts, faces: Faces): Record<string, number> {
  if (isAutomatic(facts)) return {};
  const own = diceFor(facts, faces, "pool", poolOf(facts, facts));
  return facts.kind === "contest" ? own : { ...own, ...diceFor(facts, faces, "rival", difficultyOf(facts, facts)) };
}

const isRequest = (card?: Card): card is Card<Card["facts"] & Terms> => card?.kind.type === "taskRequest";

/** The terms that a card sets for this actor's answer. */
export const termsFor = (uuid: string | undefined, card: Card | undefined): Terms | undefined =>
  isRequest(card) ? card.facts : challengeTo(uuid, card)?.deed;

function checkFacts({ facts, request }: Card<RollFacts>): void {
  const asked = termsFor(facts.actor?.uuid, request);
  const kept = !asked || JSON.stringify(termsOf(asked)) === JSON.stringify(termsOf(facts));
  if (!kept || (facts.request && facts.target !== null)) throw new RangeError("An answer keeps its request's terms");
  const powered = facts.adjustments.some(({ category }) => category === "power");
  if (facts.chip && !powered) throw new RangeError("A Chip pays for a Power");
  if (!!facts.rival !== (facts.kind === "contest" && !facts.request)) throw new RangeError("A challenge has a rival");
}

export function resolve(card: Card<RollFacts>): Result {
  checkFacts(card);
  const { facts } = card;
  if (isAutomatic(facts)) return { deeds: [judged(facts, facts, "")] };
  const faces = (series: string) => card.faces(series);
  const own = thrown(facts, faces, "pool", poolOf(facts, facts));
  const challenge = challengeTo(facts.actor?.uuid, card.request);
  const rolled =
    facts.kind === "contest"
      ? challenge?.own && mirror(meet(challenge.own, own, challenge.ties), challenge.own)
      : meet(own, thrown(facts, faces, "rival", difficultyOf(facts, facts)), facts.rules.ties);
  return { deeds: [judged(facts, facts, "", own, rolled)] };
}
