/** Two sides meet (T7, T9). A contest is decided from the challenger's side, and kept on the card that answers. */
import type { Card } from "../../kit/card/card";
import { task } from "../../rules";
import { type Deed, isRolled, type Meeting, type Played, type Rolled, type Roller, type Thrown } from "./facts";

export const RESULTS = ["success", "bareSuccess", "stalemate", "failure"] as const;

export const succeeds = (result: task.Result): boolean => result === "success" || result === "bareSuccess";

export function meet(own: Thrown, rival: Thrown, ties: task.Ties): Meeting {
  const { winner, difference, overturned } = task.compare(own, rival);
  const result = task.verdict(winner, { actor: own.kind, rival: rival.kind }, { ties });
  return { rival, difference, overturned, result };
}

/** The same meeting, as the other side sees it. `rival` is the side whose view it was. */
export function mirror({ difference, overturned, result }: Meeting, rival: Thrown): Meeting {
  const won = difference ? "success" : "bareSuccess";
  const opposite = succeeds(result) ? "failure" : result === "failure" ? won : result;
  return { rival, overturned, difference: 0 - difference, result: opposite };
}

export function judged({ ruling }: Roller, deed: Deed, at: string, own?: Thrown, rolled?: Meeting): Played {
  const ruled = RESULTS.find((result) => result === ruling[`result${at}`]);
  return { deed, at, own, rolled, meeting: rolled && { ...rolled, result: ruled ?? rolled.result } };
}

/** The deed on a card that challenges this actor, with the way that its ties go. */
export function challengeTo(uuid: string | undefined, card: Card | undefined) {
  if (!isRolled(card)) return undefined;
  const played = card.result.deeds.find(({ deed }) => deed.rival && deed.rival.uuid === uuid);
  return played && { ...played, ties: card.facts.rules.ties };
}

/** How a deed fared, as far as this user may know. For a challenge, that is read from its answer. */
export function outcomeOf(card: Rolled, { deed, meeting }: Played): Meeting | undefined {
  if (card.veiled) return undefined;
  if (!deed.rival) return meeting;
  const answer = card.answers.find(({ facts }) => facts.actor?.uuid === deed.rival?.uuid);
  const theirs = isRolled(answer) && answer.visible ? answer.result.deeds[0] : undefined;
  return theirs?.own && theirs.meeting && mirror(theirs.meeting, theirs.own);
}

/** T13: the turns that a successful Task takes. */
export const turnsOf = ({ kind }: Deed, { result, rival, difference }: Meeting): number | undefined =>
  kind === "task" && succeeds(result) ? task.time(rival.total + difference, rival.total) : undefined;
