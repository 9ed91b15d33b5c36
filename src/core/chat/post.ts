import { landingOf } from "../../foundry/dice-so-nice";
import { actorAt, createMessage, unsavedMessage } from "../../foundry/documents";
import { Refusal, refuseIf, report } from "../../foundry/errors";
import type { Audience, Mode } from "../../foundry/modes";
import { isGM } from "../../foundry/system";
import { t } from "../../foundry/text";
import { namingToken, refTo } from "../actor-ref";
import { type BaseCardModel, type CardMetadata, cardOf } from "../data/card";
import { asksOf } from "../data/card-facts";
import { BaseRollModel } from "../data/roll-card";
import { dealByHand, keyedFaces, throwMissing, withDice } from "../dice/throwing";
import { applyAutomaticEffects, automaticEffects } from "../ledger/apply-effects";
import { combatRound } from "../rounds";
import { audienceOfNew, audienceOfRequest, authorOfNew, defaultMode } from "./audience";

export interface PostOptions {
  actor?: Actor;
  mode?: Mode;
  /** The roller's own dice, thrown by hand. */
  faces?: number[];
  /** The request, challenge or attack that this answers. */
  answering?: BaseCardModel;
  /** The message's id. A second try after a lost connection then finds the first, if that was saved after all. */
  id?: string;
  /** Whether the system made its choices. */
  byItself?: boolean;
  /** In place of the audience that the mode gives. */
  audience?: Audience;
}

export interface RequestOptions {
  /** None means anyone. */
  targets?: Actor[];
  /** How the answers are rolled. */
  mode?: Mode;
  /** Whether the difficulty is for the GM alone. */
  hidden?: boolean;
  id?: string;
}

/** What `tercet.preRoll` is given. A listener may change `facts`. */
export interface PendingRoll {
  ruleSet: string | undefined;
  actor: Actor | undefined;
  mode: Mode;
  facts: object;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Before any die is thrown, on the roller's client. Return false to cancel. */
      "tercet.preRoll": (roll: PendingRoll) => boolean | undefined;
      /** After the card is posted and its costs are paid, on the roller's client. */
      "tercet.roll": (message: ChatMessage, roll: PendingRoll) => void;
    }
  }
}

export type CardClass<Model> = (new (...args: never[]) => Model) & { metadata: CardMetadata };

/** A card that is not posted, with its facts cleaned by its model. */
export function draftCard(type: string, facts: object): BaseCardModel {
  const card = cardOf(unsavedMessage({ type, system: foundry.utils.deepClone(facts) }));
  if (!card) throw new Error(`There is no card of the type ${type}`);
  return card;
}

/** Checked on posting, since the request may have changed while a dialog was open. */
function whyCannotAnswer(requestId: string, actor: Actor | undefined): string | undefined {
  const request = cardOf(requestId);
  if (!request) return t("why.requestGone");
  if (request.asks?.closed || request.isCalledOff) return t("why.closed");
  if (request.helpers.includes(actor?.uuid ?? "")) return t("offer.gaveUpRoll");
  const hasAnswered = request.answers.some((answer) => answer.actor?.uuid === (actor?.uuid ?? ""));
  return hasAnswered ? t("why.answered") : undefined;
}

/** Whether someone else has to answer the card, or to apply one of its effects. */
const needsOthers = (card: BaseCardModel): boolean =>
  !!card.asks?.targets.length || card.otherActors().some(({ uuid }) => uuid !== card.actor?.uuid);

/** A Roll for each series that may be shown. Secret dice go with the card's later ones, which no module animates. */
async function firstThrow(card: BaseCardModel, mode: Mode, facesByHand: number[] | undefined) {
  if (!(card instanceof BaseRollModel)) return { rolls: [], later: {} };
  const dealt = facesByHand ? dealByHand(card, facesByHand) : [];
  const byHand = withDice(() => [], dealt);
  const thrown = await throwMissing(card, byHand, { blind: mode === "blind" });
  const shown = [...dealt, ...thrown.filter(({ isSecret }) => !isSecret)];
  return {
    rolls: shown.map(({ series }) => card.buildRoll(series, withDice(byHand, thrown))),
    later: keyedFaces(thrown.filter(({ isSecret }) => isSecret)),
  };
}

/** The roll stands even if its costs cannot be written: the card then shows "Pay". Gains wait for the dice to land. */
async function finishPosting(card: BaseCardModel, pending: PendingRoll): Promise<ChatMessage> {
  const paid = automaticEffects(card);
  const landing = landingOf(card.parent);
  await applyAutomaticEffects(card).catch(report);
  landing
    ?.then(() => cardOf(card.id))
    .then((landed) => landed && applyAutomaticEffects(landed, paid))
    .catch(report);
  if (card.isRoll) Hooks.callAll("tercet.roll", card.parent, pending);
  return card.parent;
}

/** Throws a card's dice, posts it and pays the roller's costs. Gives nothing if a hook cancelled the roll. */
export async function postCard<Model extends BaseCardModel>(
  { metadata: { type, ruleSet }, prototype }: CardClass<Model>,
  facts: Partial<NoInfer<Model>>,
  options: PostOptions = {},
): Promise<ChatMessage | undefined> {
  const { actor, faces, answering, mode = defaultMode(actor, answering, options) } = options;
  if (actor && !actorAt(actor.uuid)) throw new Refusal("why.gone", { name: actor.name });
  if (actor && !actor.isOwner) throw new Refusal("error.notOwner", { name: actor.name });
  const alreadyPosted = cardOf(options.id);
  if (alreadyPosted) return finishPosting(alreadyPosted, { ruleSet, actor, mode, facts: alreadyPosted.toObject() });
  if (answering) refuseIf(whyCannotAnswer(answering.id, actor));

  let draft = draftCard(type, {
    actor: actor ? refTo(actor) : null,
    request: answering?.id ?? "",
    hidden: answering?.hidden ?? false,
    byHand: !!faces,
    byItself: options.byItself ?? false,
    round: prototype instanceof BaseRollModel ? combatRound(actor) : "",
    ...facts,
  });
  const pending = { ruleSet, actor, mode, facts: draft.toObject() };
  if (draft.isRoll) {
    if (mode === "self" && !isGM() && needsOthers(draft)) throw new Refusal("why.unseen");
    if (Hooks.call("tercet.preRoll", pending) === false) return undefined;
    draft = draftCard(type, pending.facts);
  }

  const { rolls, later } = await firstThrow(draft, mode, faces);
  const message = await createMessage({
    _id: options.id,
    type,
    system: { ...draft.toObject(), later },
    author: authorOfNew(draft, mode).id,
    speaker: actor && !draft.actor?.hidden ? ChatMessage.getSpeaker({ actor, token: namingToken(actor) }) : {},

    rolls,
    ...(rolls.length && { sound: CONFIG.sounds.dice }),
    ...(options.audience ?? audienceOfNew(draft, mode)),
    flags: { core: { canPopout: true } },
  });
  const card = cardOf(message);
  if (!card) throw new Refusal("error.notPosted");
  return finishPosting(card, pending);
}

/** Posts the GM's request. */
export function postRequest<Model extends BaseCardModel>(
  Request: CardClass<Model>,
  terms: Partial<NoInfer<Model>>,
  { targets = [], mode = "public", hidden = false, id }: RequestOptions = {},
): Promise<ChatMessage | undefined> {
  const facts = { ...terms, hidden, asks: asksOf(targets.map(refTo), mode) };
  return postCard(Request, facts, { id, audience: audienceOfRequest(targets, mode) });
}
