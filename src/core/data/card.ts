import { isRolling } from "../../foundry/dice-so-nice";
import { actorAt, messageAt } from "../../foundry/documents";
import { logBug } from "../../foundry/errors";
import type { Schema } from "../../foundry/fields";
import { audienceOf } from "../../foundry/modes";
import { isGM } from "../../foundry/system";
import { t } from "../../foundry/text";
import { VersionedModel } from "../../foundry/versioned-model";
import { type ActorRef, nameOf } from "../actor-ref";
import { playersOf } from "../actors";
import { link, linkedTo } from "../chat/threads";
import type { RuleSetId } from "../names";
import { viewer } from "../viewer";
import { type CardFacts, cardSchema } from "./card-facts";
import type { CardActions, CardContext, CardEffect, CardLooseEnd, Exchange, Passage, Trigger } from "./card-parts";
import type { FormField } from "./form-field";
import { isCardsFault } from "./illegal-card";

export interface CardMetadata {
  /** Its ChatMessage type. */
  type: string;
  ruleSet?: RuleSetId;
}

/** Whether a card counts, or why it does not. */
export type AnswerStatus = "counts" | "forged" | "unasked" | "duplicate" | "restated" | "late";

type Resolved<Resolution> = { resolution: Resolution } | { error: unknown };

/** A request may itself be an answer, but only a forged chain is longer than this. */
const LONGEST_CHAIN = 4;

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- it must repeat the class's parameter
export interface BaseCardModel<Resolution = unknown> extends CardFacts {}

/**
 * The base of every ChatMessage's data. A card stores facts and choices, and derives its `Resolution` from them.
 * Macros and modules read `result` and `summary`; the other members are the system's own.
 */
export abstract class BaseCardModel<Resolution = unknown> extends VersionedModel<ChatMessage> {
  static metadata: CardMetadata;

  /** The card's body, inside the common frame. */
  static TEMPLATE: string;

  /** For a card that has an `exchange`: its own side, in a line or two, and what else its fold should hold. */
  static SIDE_TEMPLATE?: string;
  static FOLD_TEMPLATE?: string;

  /** For a card that asks: further ways for one actor to answer, beside the Answer button. */
  static OFFER_TEMPLATE?: string;

  /** Its own buttons. They go before those of the common frame. */
  static ACTIONS: CardActions = {};

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...cardSchema() };
  }

  /** The data of a message, given as itself or by id, if it is there and of this model. */
  static of<Model>(
    this: abstract new (...args: never[]) => Model,
    message: ChatMessage | string | undefined,
  ): Model | undefined {
    const system = (typeof message === "string" ? messageAt(message) : message)?.system;
    return system instanceof this ? system : undefined;
  }

  #cache?: { request: unknown; resolved: Resolved<Resolution> };

  override prepareBaseData(): void {
    this.#cache = undefined;
    if (!this.id) return;
    for (const key of [this.request, this.proposal, this.follows?.card, this.round]) if (key) link(key, this.id);
  }

  get metadata(): CardMetadata {
    return (this.constructor as typeof BaseCardModel).metadata;
  }

  get id(): string {
    return this.parent.id ?? "";
  }

  /** The actor that it speaks for, if that is still there. */
  get actorDocument(): Actor | undefined {
    return actorAt(this.actor?.uuid);
  }

  /** Its actor's name as this user may see it, or else its author's. */
  get speakerName(): string {
    return nameOf(this.actor) || (this.parent.author?.name ?? "");
  }

  /** Who has its controls: its character's player, or else its author. */
  get chooserName(): string {
    const { author } = this.parent;
    return author?.isGM && this.actorDocument?.hasPlayerOwner ? author.name : this.speakerName;
  }

  /** The name of its rule set. */
  get heading(): string {
    return t(`${this.metadata.ruleSet ?? "note"}.name`);
  }

  /** Whether it is a roll, with dice or without. Only a roll answers a request, and fires the roll hooks. */
  get isRoll(): boolean {
    return false;
  }

  /* What macros and modules read. */

  /** How it went, as plain data, as far as this user may know. Null if they may not see the card, or it is broken. */
  get result(): object | null {
    return this.isVisible && !this.isBroken ? this._prepareResult() : null;
  }

  /** One line that tells this user what the card does. */
  get summary(): string {
    if (!this.isVisible) return t(isRolling(this.parent) ? "card.rolling" : "card.private");
    if (this.isBroken) return t(this.hasBug ? "card.failed" : "card.broken");
    if (this.resultHidden) return t(this.isRoll ? "card.veiled" : "card.hidden");
    return this._prepareSummary();
  }

  /* What each type of card supplies. */

  /** Derives everything from the facts. It may read the card's request, never its answers. Throws if the card is illegal. */
  protected abstract _resolve(): Resolution;

  /** It must leave out what `resultHidden` hides. */
  protected abstract _prepareResult(): object;

  /** Never called for a user from whom the result is hidden. */
  protected abstract _prepareSummary(): string;

  /** The context of its `TEMPLATE`. It must leave out what `resultHidden` hides. */
  prepareContext(): CardContext {
    return {};
  }

  /** The context of its `OFFER_TEMPLATE`. There is no actor for a rival with no sheet. */
  prepareOfferContext(_actor: Actor | undefined): object {
    return {};
  }

  /** The dice and the choices in words, a line each, for the recap. It must leave out what `resultHidden` hides. */
  recount(): string[] {
    return [];
  }

  /** What it leaves for another day, such as a Bargain that is owed. It must leave out what `resultHidden` hides. */
  looseEnds(): CardLooseEnd[] {
    return [];
  }

  effects(): CardEffect[] {
    return [];
  }

  /** The effects that any rule set's cards of its kind have. */
  sharedEffects(): CardEffect[] {
    return [];
  }

  /** What it adds to the effects of an answer to it. */
  effectsOfAnswer(_answer: BaseCardModel): CardEffect[] {
    return [];
  }

  /** The tags that any rule set's cards of its kind have. */
  sharedTags(): string[] {
    return [];
  }

  /** How it went, once that is settled, and as far as this user may know. */
  get triggersMet(): Trigger[] {
    return [];
  }

  /** Actors that its effects could name, besides the roller and both ends of its request. */
  otherActors(): ActorRef[] {
    return [];
  }

  /** Numbers that may be corrected into `correction`, each with the value that it was rolled with. */
  corrections(): FormField[] {
    return [];
  }

  /** Results that the GM may overrule into `ruling`, each with the value that the dice gave. */
  rulings(): FormField[] {
    return [];
  }

  passages(): Passage[] {
    return [];
  }

  /** Whether its result rests on the roll that it answers. If that is deleted, what was applied stands. */
  get isContested(): boolean {
    return false;
  }

  /** For either card of an attack or a contest between two. It is then drawn as one side of that. */
  get exchange(): Exchange | undefined {
    return undefined;
  }

  /** Whether it attacks this target of its own, who then defends in one click. */
  isAttackOn(_target: ActorRef): boolean {
    return false;
  }

  get isAttack(): boolean {
    return this.counts && !!this.asks?.targets.some((target) => this.isAttackOn(target));
  }

  /** Whether no answer of this target's could change how it goes, so that none is waited for. */
  isForegoneFor(_target: ActorRef): boolean {
    return false;
  }

  /** Whether this target of its attack has any dice to defend with. With none, they can only take it. */
  canBeDefendedBy(_actor: Actor): boolean {
    return true;
  }

  /** Whether it holds something that only the GM may grant, and so cannot be posted in a player's name. */
  get isGMsWord(): boolean {
    return false;
  }

  /** Whether the roller still has a choice to make that can matter. */
  get awaitsChoice(): boolean {
    return false;
  }

  /** Whether its result rests on a choice that has yet to be made. */
  get isUnresolved(): boolean {
    return false;
  }

  /** Whether a player has put something to the GM on it. */
  get awaitsGM(): boolean {
    return false;
  }

  /** What the GM is then to do. */
  get gmNeed(): "stakes" | "accept" {
    return "stakes";
  }

  /** Whether it asks no more, since there is to be no roll. */
  get isCalledOff(): boolean {
    return false;
  }

  /** Whether bystanders may offer help with its answers. */
  get takesHelp(): boolean {
    return false;
  }

  /** The UUIDs of those who have given up their own answer to help another. */
  get helpers(): string[] {
    return [];
  }

  /** What it asked before each change, on which an answer may still have been rolled. */
  get formerTerms(): object[] {
    return [];
  }

  /* Its resolution. */

  /** Worked out again only when this card or its request has changed. */
  get #resolved(): Resolved<Resolution> {
    const { requestCard } = this;
    const request = requestCard && requestCard.#resolved;
    if (!this.#cache || this.#cache.request !== request) this.#cache = { request, resolved: this.#tryToResolve() };
    return this.#cache.resolved;
  }

  #tryToResolve(): Resolved<Resolution> {
    try {
      this._checkAnswer();
      return { resolution: this._resolve() };
    } catch (error) {
      if (!isCardsFault(error)) logBug(error, `${this.constructor.name}#_resolve`);
      return { error };
    }
  }

  /** Throws if it replies to a card on other terms than that card set. */
  protected _checkAnswer(): void {}

  /** Everything that follows from its facts, whoever may see it. Throws if the card is broken. */
  get resolution(): Resolution {
    const resolved = this.#resolved;
    if ("error" in resolved) throw resolved.error;
    return resolved.resolution;
  }

  get isBroken(): boolean {
    return "error" in this.#resolved;
  }

  /** Whether it is broken through a fault of the system's, and not of its own. */
  get hasBug(): boolean {
    const resolved = this.#resolved;
    return "error" in resolved && !isCardsFault(resolved.error);
  }

  /* Who sees what. */

  get isVisible(): boolean {
    return viewer().sees(this.parent);
  }

  /** Whether the difficulty is for the GM alone. Revealing a request reveals its answers. */
  get difficultyHidden(): boolean {
    return this.hidden && (this.requestCard?.hidden ?? true);
  }

  /** Whether this user sees the dice but not how they fared: the difficulty is hidden, or the rival's roll is. */
  get resultHidden(): boolean {
    const { requestCard } = this;
    return (this.difficultyHidden && !viewer().isGM) || (!!requestCard?.isRoll && !requestCard.isVisible);
  }

  /** Whether this user makes the card's choices. The GM resolves blind cards. */
  get isEditable(): boolean {
    return isGM() || (this.parent.isAuthor && this.isVisible);
  }

  /** Whether any player of this character may read it. */
  reaches({ uuid }: ActorRef): boolean {
    const { whisper, blind } = audienceOf(this.parent);
    const reads = (user: User) => !whisper.length || whisper.includes(user.id ?? "") || user === this.parent.author;
    return !blind && playersOf(actorAt(uuid)).some(reads);
  }

  /* The cards around it. */

  /** The card that it replies to, if that is still there. */
  get requestCard(): BaseCardModel | undefined {
    let id = this.request;
    for (let length = 1; id && length < LONGEST_CHAIN; length++) id = cardOf(id)?.request ?? "";
    return id ? undefined : cardOf(this.request);
  }

  /** The cards that are drawn inside it, and not in their own places in the log. */
  get guestCards(): BaseCardModel[] {
    return this.isRoll ? this.answers : [];
  }

  /** The card inside which this user is shown this one. */
  get hostCard(): BaseCardModel | undefined {
    const host = this.requestCard ?? cardOf(this.proposal);
    const isShown = !!host?.isVisible && !host.isBroken && host.guestCards.some(({ id }) => id === this.id);
    return isShown ? host : undefined;
  }

  /** The outermost card of those that it is drawn inside, or else itself. */
  get outerCard(): BaseCardModel {
    return this.hostCard?.outerCard ?? this;
  }

  protected get linkedCards(): BaseCardModel[] {
    return linkedTo(this.id)
      .map(cardOf)
      .filter((card) => !!card);
  }

  get replies(): BaseCardModel[] {
    return this.linkedCards.filter((card) => card.request === this.id);
  }

  /** The answers that count, whether or not this user may see them: check `isVisible` and `resultHidden` on each. */
  get answers(): BaseCardModel[] {
    return this.asks ? this.replies.filter((reply) => reply.isRoll && reply.counts) : [];
  }

  /** The card that tries this one again, or a part of it, if this user may see one. No answer is a next attempt. */
  nextAttempt(part = ""): BaseCardModel | undefined {
    const hasSameRoller = (card: BaseCardModel) =>
      card.actor?.uuid === this.actor?.uuid &&
      (card.actor ? card.#isAuthentic : card.parent.author === this.parent.author);
    return this.linkedCards
      .filter(({ follows, request }) => follows?.card === this.id && follows.part === part && !request)
      .find((card) => hasSameRoller(card) && card.isVisible && !card.isBroken);
  }

  /** Whether its author may speak for its actor. If that actor is gone, the card stays. */
  get #isAuthentic(): boolean {
    const { author } = this.parent;
    if (!author || author.isGM) return true;
    // A request without dice is the GM's alone.
    if (this.asks && !this.isRoll) return false;
    if (!this.actor) return true;
    return !!this.actor.uuid && (this.actorDocument?.testUserPermission(author, "OWNER") ?? true);
  }

  protected get involvesOthers(): boolean {
    return !!this.request || !!this.asks;
  }

  get counts(): boolean {
    return !this.isBroken && this.answerStatus === "counts";
  }

  get answerStatus(): AnswerStatus {
    // A roll that involves no one else keeps its worth when its character changes hands.
    if (this.involvesOthers && !this.#isAuthentic) return "forged";
    const { requestCard } = this;
    if (this.#areSecondStakes) return "restated";
    if (!requestCard || !this.isRoll) return "counts";
    if (!requestCard.#asksFor(this)) return "unasked";
    const firstAnswer = requestCard.replies.find((reply) => this.#competesWith(reply));
    if (!firstAnswer) return "late";
    if (firstAnswer.id !== this.id) return "duplicate";
    return "counts";
  }

  /** Whether another GM has set the stakes of the same proposal. As with answers, the lowest id counts. */
  get #areSecondStakes(): boolean {
    if (!this.proposal || !this.asks || this.isRoll) return false;
    const isStakes = (card?: BaseCardModel) =>
      card?.proposal === this.proposal && !!card.asks && !card.isRoll && card.#isAuthentic && !card.isBroken;
    const first = linkedTo(this.proposal).map(cardOf).find(isStakes);
    return !!first && !!this.id && first.id !== this.id;
  }

  #asksFor({ actor, metadata }: BaseCardModel): boolean {
    if (!this.asks || !actor || metadata.ruleSet !== this.metadata.ruleSet) return false;
    return !this.asks.targets.length || this.asks.targets.some(({ uuid }) => uuid === actor.uuid);
  }

  /** Whether a reply could be the one that counts for this card's actor. That may be this card itself. */
  #competesWith(reply: BaseCardModel): boolean {
    const inTime = this.requestCard?.asks?.closed?.answers.includes(reply.id) ?? true;
    const isAlike =
      reply.isRoll && reply.metadata.ruleSet === this.metadata.ruleSet && reply.actor?.uuid === this.actor?.uuid;
    return inTime && isAlike && reply.#isAuthentic && !reply.isBroken;
  }
}

/** The card of a message, given as itself or by id, whatever its type. */
export const cardOf = (message: ChatMessage | string | undefined): BaseCardModel | undefined =>
  BaseCardModel.of(message);
