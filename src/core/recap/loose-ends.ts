/** What is still open: on cards, such as a Bargain that is owed, and on sheets, such as a Harm. */

import { messageAt } from "../../foundry/documents";
import { flag, map } from "../../foundry/fields";
import { setting } from "../../foundry/settings";
import { t } from "../../foundry/text";
import { isKnown, nameOf, refTo, slug } from "../actor-ref";
import { partyMembers } from "../actors";
import { postedAt } from "../chat/evenings";
import { messagesOfThread } from "../chat/threads";
import { type BaseCardModel, cardOf } from "../data/card";
import type { CardLooseEnd, LooseEnd } from "../data/card-parts";
import { readCard } from "../data/illegal-card";
import { threadOf } from "../ledger/receipt";
import { ruleSetOf } from "../rule-sets";
import { viewer } from "../viewer";

/** By each loose end's key. */
const tickedOff = setting("tickedOff", () => map(flag()));

export const tickOff = (keys: string[], isTicked = true): Promise<unknown> =>
  tickedOff.set({ ...tickedOff.get(), ...Object.fromEntries(keys.map((key) => [key, isTicked])) });

function endsOfCard(card: BaseCardModel | undefined): LooseEnd[] {
  if (!card?.isVisible || card.resultHidden || !card.counts || (card.actor && !isKnown(card.actor))) return [];
  const ends = readCard(() => card.looseEnds()) ?? [];
  return ends.map((end) => ({
    ...end,
    key: `${card.id}_${end.key}`,
    on: card.actor,
    ruleSet: card.metadata.ruleSet,
    isLasting: false,
  }));
}

/** A player's recap tells only of what the table saw happen. The key is that of a receipt or a granted Item. */
function wasSeen({ key }: CardLooseEnd, { uuid }: Actor): boolean {
  const cards = messagesOfThread(threadOf(key)).map(cardOf);
  return viewer().isGM || cards.some((card) => card?.actor?.uuid === uuid && card.isVisible && !card.resultHidden);
}

function endsOfActor(actor: Actor, until: number): LooseEnd[] {
  const wasThere = ({ key }: CardLooseEnd) => (messageAt(threadOf(key))?.timestamp ?? 0) <= until;
  const ruleSet = ruleSetOf(actor);
  const ends = ruleSet?.looseEndsOf(actor).filter((end) => wasThere(end) && wasSeen(end, actor)) ?? [];
  return ends.map((end) => ({
    ...end,
    key: `${slug(actor.uuid)}_${end.key}`,
    on: refTo(actor),
    ruleSet: ruleSet?.id,
    isLasting: true,
  }));
}

/** The party's, up to a time, with those that the GM has ticked off. It reads the whole log, so ask once and keep the answer. */
export function looseEnds(until = Infinity): LooseEnd[] {
  const party = partyMembers(() => true);
  const isPartys = ({ actor, parent }: BaseCardModel) =>
    actor ? party.some(({ uuid }) => uuid === actor.uuid) : parent.author?.isGM === false;
  const cards = game.messages.filter((message) => postedAt(message) <= until).map(cardOf);
  return [
    ...cards.filter((card) => card && isPartys(card)).flatMap(endsOfCard),
    ...party.flatMap((actor) => endsOfActor(actor, until)),
  ];
}

export const isTickedOff = ({ key }: LooseEnd): boolean => !!tickedOff.get()[key];

export function endInWords({ kind, text, on }: LooseEnd): string {
  const label = t(`ends.kind.${kind}`, { text });
  return on ? t("effect.line", { name: nameOf(on), label }) : label;
}
