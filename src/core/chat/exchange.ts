/** The sentence that opens the card of an attack or a contest. */
import { t } from "../../foundry/text";
import { type ActorRef, isKnown, nameOf } from "../actor-ref";
import { BaseActorModel } from "../data/actor";
import type { BaseCardModel } from "../data/card";
import type { Exchange } from "../data/card-parts";
import { receiptOf } from "../ledger/effect-lines";
import type { CounterName } from "../names";
import { clamp } from "../../rules/numbers";
import { viewer } from "../viewer";

/** The party's scores are common knowledge. A foe's are for those who may read its sheet. */
const showsScores = ({ parent }: BaseActorModel): boolean => parent.hasPlayerOwner || viewer().observes(parent);

/** "Health 9 → 7", once a defence's effect is applied, and if this user may know the numbers. */
export function counterChange(answer: BaseCardModel, effectKey: string, counter: CounterName, label: string): string {
  const victim = answer.actor && isKnown(answer.actor) ? BaseActorModel.of(answer.actor.uuid) : undefined;
  const change =
    answer.actor && receiptOf(answer, effectKey, answer.actor)?.changes.find((each) => each.counter === counter);
  if (!victim || !change || !showsScores(victim)) return "";
  const { min, max } = victim.counter(counter);
  return t("exchange.change", { label, from: clamp(change.after - change.by, min, max), to: change.after });
}

const nameOrRival = (ref: ActorRef | null) => nameOf(ref) || t("someone");

export function sentenceOf({ verb, from, to, details = [] }: Exchange): string {
  const sentence = t(`exchange.verb.${verb}`, { from: nameOrRival(from), to: nameOrRival(to) });
  const known = details.filter(Boolean);
  return known.length ? t("effect.line", { name: sentence, label: known.join(", ") }) : sentence;
}
