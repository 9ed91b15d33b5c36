import { animate, D6Roll, isRolling } from "../../platform/dice";
import { actorAt, type Changes, messageAt, write } from "../../platform/documents";
import { Model, withFields } from "../../platform/models";
import { audienceOf } from "../../platform/modes";
import { isGM } from "../../platform/system";
import { Refusal, t } from "../../platform/text";
import { ownEffects, settle } from "../ledger/effects";
import { ownersOf, type Who } from "../who";
import { facesFrom, type Facts, facts } from "./facts";
import type { CardKind } from "./kind";
import { link, linkedTo } from "./threads";
import { throwMissing } from "./throw";

export const kinds = new Map<string, CardKind>();

export class CardModel extends withFields(Model<ChatMessage>, facts) {
  override prepareBaseData(): void {
    const { id } = this.parent;
    for (const key of [this.request, this.follows?.card, this.round]) if (id && key) link(key, id);
  }
}

export function cardOf(message: ChatMessage | undefined): Card | undefined {
  const kind = kinds.get(message?.type ?? "");
  const system: unknown = message?.system;
  return message && kind && system instanceof CardModel ? new Card(kind, message, system) : undefined;
}

export const cardAt = (id: string): Card | undefined => cardOf(messageAt(id));

/** Why a card does not count, unless it does. */
export type Standing = "counts" | "forged" | "unasked" | "duplicate" | "late";

/** A request may itself be an answer, but only a forged chain is longer than this. */
const LONGEST_CHAIN = 4;

/** A message, read as this user sees it at this moment. Make one, use it, and let it go. */
export class Card<F extends Facts = Facts, R = unknown> {
  #resolved?: { result: R } | { error: unknown };
  #request?: [Card | undefined];
  #standing?: Standing;

  constructor(
    readonly kind: CardKind<F, R>,
    readonly message: ChatMessage,
    readonly facts: F,
  ) {}

  get id(): string {
    return this.message.id ?? "";
  }

  get actor(): Actor | undefined {
    return actorAt(this.facts.actor?.uuid);
  }

  #known() {
    const rolls = this.message.rolls.flatMap((roll) => (roll instanceof D6Roll ? roll : []));
    return (series: string) => rolls.find((roll) => roll.series === series)?.faces;
  }

  /** The faces of a series that are in play. Throws if the card lacks some. */
  faces(series: string): number[] {
    const known = facesFrom(this.#known(), this.facts.later);
    const count = this.kind.dice?.(this.facts, known)[series] ?? 0;
    const faces = known(series).slice(0, count);
    if (faces.length < count) throw new RangeError(`Dice are missing from ${series}`);
    return faces;
  }

  #resolve() {
    try {
      return (this.#resolved ??= { result: this.kind.resolve(this) });
    } catch (error) {
      return (this.#resolved = { error });
    }
  }

  get result(): R {
    const resolved = this.#resolve();
    if ("error" in resolved) throw resolved.error;
    return resolved.result;
  }

  get broken(): boolean {
    return "error" in this.#resolve();
  }

  get visible(): boolean {
    return this.message.visible && this.message.isContentVisible && !isRolling(this.message);
  }

  /** Whether any player of this character may read it. */
  reaches({ uuid }: Who): boolean {
    const { whisper, blind } = audienceOf(this.message);
    const reads = (user: User) => !whisper.length || whisper.includes(user.id ?? "") || user === this.message.author;
    return !blind && ownersOf(actorAt(uuid)).some(reads);
  }

  /** Whether this user sees the dice but not how they fared: the difficulty is hidden, or the rival's roll is. */
  get veiled(): boolean {
    const { request } = this;
    return (this.hidden && !isGM()) || (!!request?.kind.Roll && !request.visible);
  }

  /** Revealing a request reveals its answers. */
  get hidden(): boolean {
    return this.facts.hidden && (this.request?.facts.hidden ?? true);
  }

  /** Whether this user makes the card's choices. The GM resolves blind cards. */
  get editable(): boolean {
    return isGM() || (this.message.isAuthor && this.visible);
  }

  get summary(): string {
    if (!this.visible) return t(isRolling(this.message) ? "card.rolling" : "card.private");
    return this.veiled ? t("card.veiled") : this.kind.summary(this);
  }

  get #chainTooLong(): boolean {
    let id = this.facts.request;
    for (let length = 1; id && length < LONGEST_CHAIN; length++) id = cardAt(id)?.facts.request ?? "";
    return !!id;
  }

  get request(): Card | undefined {
    this.#request ??= [this.#chainTooLong ? undefined : cardAt(this.facts.request)];
    return this.#request[0];
  }

  get replies(): Card[] {
    return linkedTo(this.id).flatMap((message) => {
      const reply = cardOf(message);
      return reply?.facts.request === this.id ? reply : [];
    });
  }

  /** The answers that count, whether or not this user may see them: check `visible` and `veiled` on each. */
  get answers(): Card[] {
    if (!this.facts.asks) return [];
    return this.replies.filter((reply) => reply.kind.Roll && !reply.broken && reply.standing === "counts");
  }

  /** The card that tries this one again, or a part of it, if this user may see one. No answer is a sequel. */
  sequel(part = ""): Card | undefined {
    const isSequel = (card: Card | undefined) =>
      card?.facts.follows?.card === this.id &&
      card.facts.follows.part === part &&
      !card.facts.request &&
      card.facts.actor?.uuid === this.facts.actor?.uuid &&
      (card.facts.actor ? card.#authentic : card.message.author === this.message.author) &&
      card.visible &&
      !card.broken;
    return linkedTo(this.id).map(cardOf).find(isSequel);
  }

  /** Whether its author may speak for its actor. If that actor is gone, the card stays. */
  get #authentic(): boolean {
    const { author } = this.message;
    if (!author || author.isGM) return true;
    // A request without dice is the GM's alone.
    if (this.facts.asks && !this.kind.Roll) return false;
    if (!this.facts.actor) return true;
    return !!this.facts.actor.uuid && (this.actor?.testUserPermission(author, "OWNER") ?? true);
  }

  get standing(): Standing {
    return (this.#standing ??= this.#judge());
  }

  #judge(): Standing {
    // A roll that involves no one else keeps its worth when its character changes hands.
    if ((this.facts.request || this.facts.asks) && !this.#authentic) return "forged";
    const { request } = this;
    if (!request || !this.kind.Roll) return "counts";
    const { asks } = request.facts;
    const uuid = this.facts.actor?.uuid;
    if (!asks || uuid === undefined || request.kind.ruleSet !== this.kind.ruleSet) return "unasked";
    if (asks.targets.length && !asks.targets.some((target) => target.uuid === uuid)) return "unasked";
    const taken = ({ id }: Card) => asks.closed?.answers.includes(id) ?? true;
    const first = request.replies.find(
      (reply) =>
        reply.kind === this.kind &&
        reply.facts.actor?.uuid === uuid &&
        taken(reply) &&
        reply.#authentic &&
        !reply.broken,
    );
    return !first ? "late" : first.id === this.id ? "counts" : "duplicate";
  }

  /** Saves choices, with any dice that they call for, in one write. Then settles the roller's own costs. */
  async save(changes: Changes): Promise<void> {
    // A dialog may have kept this card while it changed.
    const current = cardAt(this.id);
    if (!current) throw new Refusal("card.gone");
    const before = ownEffects(current);
    await current.#write(changes);
    // Merged with someone else's, these choices may call for dice that neither did alone.
    const merged = cardAt(this.id);
    if (merged?.broken) await merged.#write({});
    const saved = cardAt(this.id);
    if (saved) await settle(saved, before);
  }

  async #write(changes: Changes): Promise<void> {
    const next: F = JSON.parse(JSON.stringify(this.facts));
    for (const [path, value] of Object.entries(changes)) foundry.utils.setProperty(next, path, value);
    const { rolls, later } = await throwMissing(this.kind, JSON.parse(JSON.stringify(next)), this.#known(), false);
    await Promise.all(rolls.map((roll) => animate(roll, audienceOf(this.message))));
    const dice = Object.entries(later).map(([key, face]) => [`later.${key}`, face]);
    await write(this.message, { ...changes, ...Object.fromEntries(dice) });
  }
}
