import { landing } from "../../platform/dice";
import { actorAt, createMessage } from "../../platform/documents";
import { audience, type Audience, type Mode, MODES, selectedMode } from "../../platform/modes";
import { isGM } from "../../platform/system";
import { inert, Refusal, report, t } from "../../platform/text";
import * as input from "../input";
import { Ledger, systemOf } from "../ledger/ledger";
import { ownEffects, settle } from "../ledger/effects";
import { combatRound } from "../table/rounds";
import { isHidden, ownersOf, tokenOf, type Who, whoIs } from "../who";
import { type Card, cardAt, cardOf } from "./card";
import type { Facts } from "./facts";
import type { CardKind } from "./kind";
import { refusalToAnswer } from "./request";
import { dealByHand, throwMissing } from "./throw";

export interface PostOptions {
  actor?: Actor;
  mode?: Mode;
  /** The roller's own dice, thrown by hand. */
  faces?: number[];
  /** The request, challenge or attack that this answers. */
  answering?: Card;
  /** The message's id. A second try after a lost connection then finds the first, if that was saved after all. */
  id?: string;
  /** In place of the audience that the mode gives. */
  audience?: Audience;
}

/** What `tercet.preRoll` is given. A listener may change `facts`. */
export interface PendingRoll {
  ruleSet: string;
  actor: Actor | undefined;
  mode: Mode;
  facts: Facts;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the typings keep their hooks in one
  namespace Hooks {
    interface HookConfig {
      /** Before any die is thrown, on the roller's client. Return false to cancel. */
      "tercet.preRoll": (roll: PendingRoll) => boolean | undefined;
      /** After the card is posted and its costs are paid, on the roller's client. */
      "tercet.roll": (message: ChatMessage, roll: PendingRoll) => void;
    }
  }
}

/** A request's private mode binds its answers; a hidden character starts out private. */
export function defaultMode({ actor, answering }: PostOptions): Mode {
  const asked = answering?.facts.asks?.mode ?? "public";
  if (asked !== "public") return asked;
  const mode = selectedMode();
  // Whoever asked must be able to learn the answer, at least through the GM.
  if (answering && mode === "self") return "gm";
  return mode === "public" && !answering && actor && isHidden(actor) ? "gm" : mode;
}

/** The `asks` of a challenge or an attack, whose answer is as private as it is. */
export const asking = (targets: Who[], mode: Mode = "public"): Facts["asks"] => ({ targets, mode, closed: null });

/** A private roll is shown to the other side of its contest too. */
function audienceFor(facts: Facts, mode: Mode, answering?: Card): Audience {
  const sides = mode === "gm" ? [...(facts.asks?.targets ?? []), answering?.facts.actor] : [];
  return audience(
    mode,
    sides.flatMap((side) => ownersOf(actorAt(side?.uuid))),
  );
}

/** A GM who rolls for an absent player makes that player the author, so that the choices are theirs. */
function authorFor({ request, follows }: Facts, mode: Mode, actor: Actor | undefined): User | null | undefined {
  if (!isGM() || mode === "self") return undefined;
  if (follows) return cardAt(follows.card)?.message.author;
  const owners = request ? ownersOf(actor) : [];
  return owners.find((user) => user.character === actor) ?? owners[0];
}

/** Whether someone else has to answer the card, or to apply one of its effects. */
const needsOthers = <F extends Facts>(kind: CardKind<F>, facts: F): boolean =>
  !!facts.asks?.targets.length || !!kind.involves?.(facts).some(({ uuid }) => uuid !== facts.actor?.uuid);

/** The roll stands even if its costs cannot be written: the card then shows "Pay". Gains wait for the dice to land. */
async function finish(card: Card, pending: PendingRoll): Promise<ChatMessage> {
  const [paid, landed] = [ownEffects(card), landing(card.message)];
  await settle(card).catch(report);
  landed
    ?.then(() => cardAt(card.id))
    .then((shown) => shown && settle(shown, paid))
    .catch(report);
  if (card.kind.Roll) Hooks.callAll("tercet.roll", card.message, pending);
  return card.message;
}

export async function post<F extends Facts>(
  kind: CardKind<F>,
  clean: (data: object) => F,
  given: Partial<F>,
  options: PostOptions,
): Promise<ChatMessage | undefined> {
  const { actor, faces, answering, mode = defaultMode(options) } = options;
  if (actor && !actorAt(actor.uuid)) throw new Refusal("why.gone", { name: actor.name });
  if (actor && !actor.isOwner) throw new Refusal("error.notOwner", { name: actor.name });
  const posted = cardAt(options.id ?? "");
  if (posted) return finish(posted, { ruleSet: kind.ruleSet, actor, mode, facts: posted.facts });
  const why = answering && refusalToAnswer(answering.id, actor);
  if (why) throw new Refusal("say", { text: why });
  const pending = {
    ruleSet: kind.ruleSet,
    actor,
    mode,
    facts: clean({
      actor: actor ? whoIs(actor) : null,
      request: answering?.id ?? "",
      hidden: answering?.facts.hidden ?? false,
      byHand: !!faces,
      round: kind.Roll ? combatRound() : "",
      ...given,
    }),
  };
  if (mode === "self" && kind.Roll && !isGM() && needsOthers(kind, pending.facts)) throw new Refusal("why.unseen");
  if (kind.Roll && Hooks.call("tercet.preRoll", pending) === false) return undefined;
  const facts = clean(pending.facts);

  const byHand = faces ? dealByHand(kind, facts, faces) : new Map<string, number[]>();
  const recorded = await Promise.all([...byHand].map(([series, shown]) => kind.Roll?.record(series, shown)));
  const thrown = await throwMissing(kind, facts, (series) => byHand.get(series), mode === "blind");
  const rolls = [...recorded, ...thrown.rolls];

  // A card with no dice has nothing to keep from its author.
  const shownAs = mode === "blind" && !kind.Roll ? "gm" : mode;
  const message = await createMessage({
    _id: options.id,
    type: kind.type,
    system: { ...facts, later: thrown.secret },
    author: (authorFor(facts, mode, actor) ?? game.user).id,
    speaker: actor && !facts.actor?.hidden ? ChatMessage.getSpeaker({ actor, token: tokenOf(actor) }) : {},
    content: `<p>${inert(facts.label || t(`${kind.ruleSet}.name`))}</p>`,
    rolls,
    ...(rolls.length && { sound: CONFIG.sounds.dice }),
    ...(options.audience ?? audienceFor(facts, shownAs, answering)),
    flags: { core: { canPopout: true } },
  });
  const card = cardOf(message);
  if (!card) throw new Refusal("error.notPosted");
  return finish(card, pending);
}

/** What the three macro calls have in common. */
export interface MacroOptions {
  actor?: Actor;
  faces?: number[] | string;
  mode?: Mode;
}

/** Wraps a macro call: reads the common options, and tells the user of any refusal before rejecting with it. */
export function macro<Options extends MacroOptions>(
  roll: (given: Record<string, unknown>, options: PostOptions) => Promise<ChatMessage | undefined>,
) {
  return async (options: Options): Promise<ChatMessage | undefined> => {
    try {
      const given = input.record("options", options);
      const { actor = undefined, faces, mode } = given;
      if (actor !== undefined && actor !== null && !(actor instanceof Actor && systemOf(Ledger, actor))) {
        throw new Refusal("input.notActor");
      }
      return await roll(given, {
        actor: actor ?? undefined,
        faces: faces === undefined ? undefined : input.faces("faces", faces),
        mode: mode === undefined ? undefined : input.word("mode", mode, MODES),
      });
    } catch (error) {
      report(error);
      throw error;
    }
  };
}
