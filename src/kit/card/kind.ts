import type { D6Roll } from "../../platform/dice";
import type { Data, Schema } from "../../platform/fields";
import { withFields } from "../../platform/models";
import type { Effect } from "../ledger/effects";
import type { Question } from "../ui/ask";
import type { Who } from "../who";
import { type Card, CardModel, kinds } from "./card";
import type { Faces, Facts } from "./facts";
import { post, type PostOptions } from "./post";

/** A line of a card's working, or of a dialog's. */
export interface Step {
  label: string;
  value?: string | number;
}

/** A passage of narration that a card holds. Without a teller it is the GM's, who may ask the roller. */
export interface Passage {
  slot: string;
  label: string;
  teller?: Who | null;
}

interface Behaviour<F extends Facts, R> {
  act(card: Card<F, R>, data: DOMStringMap, event: MouseEvent): unknown;
}

/** One type of card: `F` is what it stores, and `R` is what follows from that. */
export interface CardKind<F extends Facts = Facts, R = unknown> {
  type: string;
  ruleSet: string;
  template: string;
  /** The class of its first throw. A card without one has no dice, and fires no roll hooks. */
  Roll?: typeof D6Roll;
  /** How many dice each series needs, given the faces so far. The kit throws what is missing, now and on each save. */
  dice?(facts: F, faces: Faces): Record<string, number>;
  /** The series that faces thrown by hand fill, in order. */
  byHand?: string[];
  /** The series that stay out of the message's rolls, and out of sight, while the difficulty is hidden. */
  secret?: string[];
  /** May read the card's request, never its answers. If it throws, the card shows as broken. */
  resolve(card: Card<F>): R;
  /** One line for requests, screen readers and recaps. Never called for a user from whom the result is veiled. */
  summary(card: Card<F, R>): string;
  /** The dice and the choices in words, a line each, for a recap. It must leave out what `card.veiled` hides. */
  recount?(card: Card<F, R>): string[];
  /** The template's context. It must leave out what `card.veiled` hides. The frame shows `tags`, and folds away `working` and `buttons`: actions labelled `TERCET.<ruleSet>.<action>`. */
  view(card: Card<F, R>): { tags?: unknown[]; working?: Step[]; buttons?: string[]; [name: string]: unknown };
  /** By the `data-do` of a button. They run one at a time, each on the card as it then stands. */
  actions?: Record<string, Behaviour<F, R>["act"]>;
  effects?(card: Card<F, R>): Effect[];
  /** Actors that its effects could name, besides the roller and both ends of its request. */
  involves?(facts: F): Who[];
  /** Whether its result rests on the roll that it answers. If that is deleted, what was applied stands. */
  contested?(facts: F): boolean;
  /** Whether the roller still has a choice to make. */
  unsettled?(card: Card<F, R>): boolean;
  /** Numbers that may be corrected into `facts.correction`, each with the value that it was rolled with. */
  corrections?(card: Card<F, R>): Question[];
  /** Results that the GM may overrule into `facts.ruling`, each with the value that the dice gave. */
  rulings?(card: Card<F, R>): Question[];
  passages?(card: Card<F, R>): Passage[];
  /** For a card that asks: whether an actor is of a kind that can answer. */
  accepts?(actor: Actor): boolean;
  /** For a card that asks: opens the dialog of an answer. There is no actor for a rival with no sheet. */
  answer?(card: Card<F, R>, actor: Actor | undefined, event: MouseEvent): unknown;
  /** For a card that asks: a view of further ways for this actor to answer, drawn by `offerTemplate`. */
  offer?(card: Card<F, R>, actor: Actor | undefined): object;
  offerTemplate?: string;
}

export interface CardType<F extends Facts = Facts, R = unknown> {
  kind: CardKind<F, R>;
  Model: new (...args: never[]) => CardModel;
  /** The card, if it is of this type and not broken. */
  of(card: Card | undefined): Card<F, R> | undefined;
  /** Throws its dice, posts it and pays the roller's costs. Gives nothing if a hook cancelled the roll. */
  post(facts: Partial<F>, options?: PostOptions): Promise<ChatMessage | undefined>;
}

export function defineCard<S extends Schema, R>(
  schema: () => S,
  kind: CardKind<Facts & Data<S>, R>,
): CardType<Facts & Data<S>, R> {
  type F = Facts & Data<S>;
  const Model = withFields(CardModel, schema);
  const isOurs = (card?: Card): card is Card<F, R> => card?.kind === kind;
  kinds.set(kind.type, kind);
  return {
    kind,
    Model,
    of: (card) => (isOurs(card) && !card.broken ? card : undefined),
    post: (facts, options = {}) =>
      post(kind, (data) => Reflect.construct(Model, [foundry.utils.deepClone(data)]).toObject(), facts, options),
  };
}
