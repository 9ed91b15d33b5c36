import { type DataOf, flag, list, maybe, oneOf, type Schema, text } from "../../foundry/fields";
import { t } from "../../foundry/text";
import { RULES } from "../../rules/group";
import { type ActorRef, actorRefSchema, isKnown, nameOf } from "../actor-ref";
import { BaseCardModel, cardOf } from "./card";
import { cardSchema } from "./card-facts";
import type { CardEffect, GroupLine, Passage } from "./card-parts";
import { BaseOfferModel } from "./offer";

export const GROUP_RULES = ["none", ...RULES] as const;

export const ANSWER_MODES = ["public", "gm", "blind"] as const;

export const TICKS_ON = ["success", "failure"] as const;

const schema = () => ({
  /** Whose result counts for all, if it is a group effort. */
  group: oneOf(GROUP_RULES),
  /** The clock that gains a tick for each answer that goes as `ticksOn` says, or one for a group effort (A21). */
  clock: maybe(actorRefSchema()),
  ticksOn: oneOf(TICKS_ON),
  /** Whether the GM has said that no roll is needed. */
  waived: flag(),
  /** Its terms before each change, as JSON. A roll that was on its way at that moment still counts. */
  former: list(text()),
});

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- it must repeat the class's parameter
export interface BaseRequestModel<Resolution = unknown> extends DataOf<typeof schema> {}

/** The GM's request: terms with no dice. Each answer is its writer's own card, which points at this one. */
export abstract class BaseRequestModel<Resolution = unknown> extends BaseCardModel<Resolution> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** All that the GM's dialog decides, but for who is asked and how they roll. */
  get terms(): Record<string, unknown> {
    const notTerms = [...Object.keys(cardSchema()), "format", "unsaved", "former"].filter((key) => key !== "label");
    return Object.fromEntries(Object.entries(this.toObject()).filter(([key]) => !notTerms.includes(key)));
  }

  override get formerTerms(): object[] {
    return this.former.map((terms) => JSON.parse(terms));
  }

  /** The player's card that it replies to, if that is still there. */
  get proposalCard(): BaseCardModel | undefined {
    return cardOf(this.proposal);
  }

  override get isCalledOff(): boolean {
    return (this.waived && !this.answers.length) || !!this.proposalCard?.isCalledOff;
  }

  override get takesHelp(): boolean {
    return true;
  }

  override get helpers(): string[] {
    const standing = BaseOfferModel.on(this).filter(({ help, stands }) => help.takesOwnRoll && stands);
    return standing.map(({ actor }) => actor?.uuid ?? "");
  }

  /** It holds its offers of help. In reply to a proposal, it holds the roll too. */
  override get guestCards(): BaseCardModel[] {
    return [...BaseOfferModel.on(this), ...(this.hostCard ? this.answers : [])].filter(({ isVisible }) => isVisible);
  }

  /** In a group effort: each who rolls, with their answer once there is one. Closing it leaves out those who have none. */
  get members(): { actor: ActorRef; answer: BaseCardModel | undefined }[] {
    const { answers, helpers, asks } = this;
    return (asks?.targets ?? [])
      .map((actor) => ({ actor, answer: answers.find((answer) => answer.actor?.uuid === actor.uuid) }))
      .filter(({ actor, answer }) => answer ?? (!asks?.closed && !helpers.includes(actor.uuid)));
  }

  /** In a group effort: its odds, and then its verdict. It must leave out what this user may not know. */
  groupLines(): GroupLine[] {
    return [];
  }

  #tickFor({ triggersMet }: BaseCardModel): CardEffect[] {
    if (!triggersMet.includes(this.ticksOn)) return [];
    return [{ key: "clock", on: this.clock, label: t("clock.tick"), changes: { ticks: 1 }, gmOnly: true }];
  }

  override effectsOfAnswer(answer: BaseCardModel): CardEffect[] {
    return this.clock && this.group === "none" ? this.#tickFor(answer) : [];
  }

  override sharedEffects(): CardEffect[] {
    return this.clock && this.group !== "none" ? this.#tickFor(this) : [];
  }

  override otherActors(): ActorRef[] {
    return this.clock ? [this.clock] : [];
  }

  /** A player is not told that there is a hidden clock at all. */
  override sharedTags(): string[] {
    const { clock, ticksOn } = this;
    return clock && isKnown(clock) ? [t(`clock.tag.${ticksOn}`, { name: clock.name })] : [];
  }

  /** A conversation ends with the GM's words, once there is nothing left to roll or to choose. */
  override passages(): Passage[] {
    const { answers } = this;
    const isResolved = answers.length > 0 && !answers.some(({ isUnresolved }) => isUnresolved);
    const isOver = this.waived || (!!this.proposal && isResolved);
    return isOver ? [{ slot: "ending", label: t("request.ending"), isEnding: true }] : [];
  }

  protected override _prepareResult(): object {
    const answers = this.answers.filter((answer) => answer.isVisible);
    const lines = this.groupLines();
    return {
      closed: !!this.asks?.closed,
      answers: answers.map(({ id, actor, result }) => ({ id, name: nameOf(actor), result })),
      ...(this.waived && { waived: true }),
      ...(this.group !== "none" && { group: { rule: this.group, lines } }),
    };
  }
}
