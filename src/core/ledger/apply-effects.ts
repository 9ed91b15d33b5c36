/** Writes a card's effects to the actors that they name, and takes them back. Doing either twice changes nothing. */
import { createItem, effectsAndFlagsOf } from "../../foundry/documents";
import { Refusal, refuseIf } from "../../foundry/errors";
import { notify, t } from "../../foundry/text";
import { nameOf } from "../actor-ref";
import { inTurn } from "../applications/actions";
import { BaseActorModel } from "../data/actor";
import { type BaseCardModel, cardOf } from "../data/card";
import {
  type ActorEffect,
  type EffectLine,
  effectLines,
  knownEffects,
  lineOf,
  receiptKey,
  whyCannotApply,
  whyCannotUndo,
  whySpent,
} from "./effect-lines";
import { type Amounts, type LedgerEntry, type Mark, signature } from "./receipt";
import { receiptUpdate } from "./updates";

/** What the effect hooks are given. It is a copy: changing it changes nothing. */
export interface EffectNotice {
  actor: Actor;
  key: string;
  label: string;
  changes: Amounts;
  mark: Mark | null;
  item: object | null;
  cost: boolean;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Before an effect is written, on the client that writes it. Return false to leave it unapplied. */
      "tercet.preApplyEffect": (message: ChatMessage, effect: EffectNotice) => boolean | undefined;
      /** After an effect is written, on the client that wrote it. */
      "tercet.applyEffect": (message: ChatMessage, effect: EffectNotice) => void;
    }
  }
}

function noticeOf(actor: Actor, { key, label, changes = {}, mark, item, cost = false }: ActorEffect): EffectNotice {
  return { actor, ...structuredClone({ key, label, changes, mark: mark ?? null, item: item ?? null, cost }) };
}

const isAllowed = (card: BaseCardModel, actor: Actor, effect: ActorEffect): boolean =>
  Hooks.call("tercet.preApplyEffect", card.parent, noticeOf(actor, effect)) !== false;

const announce = (card: BaseCardModel, actor: Actor, effect: ActorEffect) =>
  Hooks.callAll("tercet.applyEffect", card.parent, noticeOf(actor, effect));

function systemUnder({ on }: EffectLine): BaseActorModel {
  const system = BaseActorModel.of(on.uuid);
  if (!system) throw new Refusal("why.gone", { name: nameOf(on) });
  return system;
}

/** Replacing or deleting the receipt that a confirmed death rests on takes the death back, and says so. */
async function writeReceipt(card: BaseCardModel, line: EffectLine, entry: LedgerEntry | undefined): Promise<void> {
  const system = systemUnder(line);
  const key = receiptKey(card, line.key);
  const revives = system.diedOf(key);
  await system.save(receiptUpdate(system, { [key]: entry }), revives ? { dead: false } : {});
  if (revives) notify(t("effect.revived", { name: nameOf(line.on) }));
}

/** Effects on one actor take turns, whichever cards they are on, so that each starts from where the last one left it. */
async function inActorsTurn(
  uuid: string,
  { id }: BaseCardModel,
  work: (card: BaseCardModel) => unknown,
): Promise<void> {
  await inTurn(`effects-${uuid}`, () => {
    const card = cardOf(id);
    return card && work(card);
  });
}

/** Works on the effect with this key, on the actor with this UUID, as it stands when its turn comes. */
function inLinesTurn(
  card: BaseCardModel,
  key: string,
  uuid: string,
  work: (card: BaseCardModel, line: EffectLine) => Promise<void>,
): Promise<void> {
  return inActorsTurn(uuid, card, (latest) => {
    const line = effectLines(latest).find((each) => each.key === key && each.on.uuid === uuid);
    return line && work(latest, line);
  });
}

export const applyEffect = (card: BaseCardModel, key: string, uuid: string): Promise<void> =>
  inLinesTurn(card, key, uuid, applyNow);

export const undoEffect = (card: BaseCardModel, key: string, uuid: string): Promise<void> =>
  inLinesTurn(card, key, uuid, undoNow);

async function applyNow(card: BaseCardModel, line: EffectLine): Promise<void> {
  if (line.state === "applied" || line.state === "withdrawn") return;
  refuseIf(whyCannotApply(card, line));
  const system = systemUnder(line);
  const actor = system.parent;
  if (!isAllowed(card, actor, line)) return;
  if (line.item) {
    const granted = await createItem(actor, {
      ...(await effectsAndFlagsOf(line.original)),
      ...line.item,
      _id: card.id,
    });
    if (!granted) return;
  } else {
    await writeReceipt(card, line, line);
  }
  announce(card, actor, line);
}

async function undoNow(card: BaseCardModel, line: EffectLine): Promise<void> {
  if (line.state === "open") return;
  refuseIf(whyCannotUndo(card, line));
  const system = systemUnder(line);
  const granted = line.item && system.parent.items.get(card.id);
  const options: object = { undone: true };
  if (granted) return void (await granted.delete(options));
  await writeReceipt(card, line, undefined);
}

/** Gives a granted Item a receipt once it is deleted, so that its card does not offer a healed wound again. */
export async function rememberGrantedItem(card: BaseCardModel, actor: Actor): Promise<void> {
  const system = BaseActorModel.of(actor);
  if (!system || card.isBroken) return;
  // From all its effects, since whoever deletes the Item may not be able to see the card.
  const effect = card.effects().find(({ item, on }) => item && on?.uuid === actor.uuid);
  if (effect) await system.save(receiptUpdate(system, { [receiptKey(card, effect.key)]: effect }));
}

/** The roller's effects that need no click of their own. A gain would give a blind roll away. */
export function automaticEffects(card: BaseCardModel): ActorEffect[] {
  const own = knownEffects(card).filter(({ on }) => on.uuid === card.actor?.uuid);
  return own.filter(({ cost, auto }) => cost || (auto && !card.parent.blind));
}

/**
 * Brings the roller's own receipts in step with a change to the card, in one write. `before` is its automatic effects
 * before that change. One that is left out, or that was undone by hand, shows its button.
 */
export async function applyAutomaticEffects(card: BaseCardModel, before: ActorEffect[] = []): Promise<void> {
  const roller = card.actorDocument;
  if (roller) await inActorsTurn(roller.uuid, card, (latest) => applyAutomaticNow(latest, before));
}

async function applyAutomaticNow(card: BaseCardModel, before: ActorEffect[]): Promise<void> {
  const system = BaseActorModel.of(card.actorDocument);
  if (!system?.parent.isOwner) return;
  const now = automaticEffects(card);
  const isUnchanged = (effect: ActorEffect) =>
    before.some((old) => old.key === effect.key && signature(old) === signature(effect));
  // A gain that has been spent stays, and its card shows it as out of date.
  const withdrawn = before.filter(({ key }) => !now.some((effect) => effect.key === key) && !whySpent(card, key));
  const due = now
    .filter((effect) => !isUnchanged(effect))
    .map((effect) => lineOf(card, effect))
    .filter((line) => line.state !== "applied" && !whyCannotApply(card, line) && isAllowed(card, system.parent, line));

  const entries: Record<string, LedgerEntry | undefined> = {};
  for (const { key } of withdrawn) entries[receiptKey(card, key)] = undefined;
  for (const line of due) entries[receiptKey(card, line.key)] = line;
  await system.save(receiptUpdate(system, entries));
  for (const line of due) announce(card, system.parent, line);
}
