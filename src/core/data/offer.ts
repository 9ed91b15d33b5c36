import { type DataOf, flag, maybe, type Schema } from "../../foundry/fields";
import { t } from "../../foundry/text";
import { actorRefSchema, nameOf } from "../actor-ref";
import type { Amounts } from "../ledger/receipt";
import { fitName } from "../text-limits";
import type { Boost } from "./boost";
import { BaseCardModel } from "./card";
import type { CardEffect } from "./card-parts";
import { shortText } from "./fields";
import { IllegalCard } from "./illegal-card";
import { BaseRollModel } from "./roll-card";

/** A way to add a die to another character's roll. */
export interface HelpWay {
  key: string;
  /** As a noun, such as "Assist". */
  name: string;
  price?: { label: string; changes: Amounts };
}

/** How a rule set's characters help each other with a request. */
export interface HelpRules {
  ways(): HelpWay[];
  /** For one roll. */
  mostHelpers: number;
  /** Whether a helper gives up their own roll for that request. */
  takesOwnRoll: boolean;
}

const schema = () => ({ to: maybe(actorRefSchema()), way: shortText(), withdrawn: flag() });

export interface BaseOfferModel extends DataOf<typeof schema> {}

/** A bystander's help with someone's answer to a request. It is their own message, so they pay with their own click. */
export abstract class BaseOfferModel extends BaseCardModel<void> {
  static HELP: HelpRules;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** In an order that is the same for every user. */
  static on(request: BaseCardModel | undefined): BaseOfferModel[] {
    return request?.replies.filter((reply) => reply instanceof BaseOfferModel).filter(({ counts }) => counts) ?? [];
  }

  /** Those that add a die to this actor's answer, or have. Of too many at once, the first count. */
  static standingFor(request: BaseCardModel | undefined, uuid: string | undefined): BaseOfferModel[] {
    const answer = request?.answers.find(({ actor }) => actor?.uuid === uuid);
    const offers = this.on(request).filter(({ to }) => to?.uuid === uuid);
    if (answer instanceof BaseRollModel)
      return offers.filter(({ id }) => answer.boosts.some((boost) => boost.id === id));
    if (request?.isCalledOff || request?.asks?.closed) return [];
    const open = offers.filter(({ withdrawn }) => !withdrawn);
    const oneEach = open.filter((offer) => open.find(({ actor }) => actor?.uuid === offer.actor?.uuid) === offer);
    return oneEach.slice(0, oneEach[0]?.help.mostHelpers);
  }

  get help(): HelpRules {
    return (this.constructor as typeof BaseOfferModel).HELP;
  }

  get helpWay(): HelpWay {
    const way = this.help.ways().find(({ key }) => key === this.way);
    if (!way) throw new IllegalCard("No such way to help");
    return way;
  }

  /** Whether it adds its die. With its request deleted, what was paid stays paid. */
  get stands(): boolean {
    const { requestCard } = this;
    if (!requestCard) return !this.withdrawn;
    return BaseOfferModel.standingFor(requestCard, this.to?.uuid).some(({ id }) => id === this.id);
  }

  /** Whether the dice that it was for have fallen. */
  get isUsed(): boolean {
    return this.stands && !!this.requestCard?.answers.some(({ actor }) => actor?.uuid === this.to?.uuid);
  }

  /** What the roll keeps of it. Others will read that, so it holds no hidden name. */
  get boost(): Boost {
    const helper = this.actor?.hidden ? t("someone") : this.actor?.name;
    const name = fitName(t("offer.from", { way: this.helpWay.name, name: helper }));
    return {
      source: "offer",
      id: this.id,
      name,
      gives: "dice",
      amount: 1,
      trigger: "never",
      counter: "",
      by: 0,
      limited: false,
    };
  }

  protected override _resolve(): void {
    const isBetweenTwo = !!this.actor?.uuid && !!this.to?.uuid && this.actor.uuid !== this.to.uuid;
    if (!isBetweenTwo || !this.request || !this.helpWay) throw new IllegalCard("An offer is for someone else's answer");
  }

  protected override _prepareResult(): object {
    return { way: this.way, to: nameOf(this.to), stands: this.stands };
  }

  protected override _prepareSummary(): string {
    const words = { name: nameOf(this.actor), to: nameOf(this.to), way: this.helpWay.name };
    if (this.stands) return t("offer.stands", words);
    return t(this.withdrawn ? "offer.withdrawn" : "offer.unused", words);
  }

  /** An offer that went unused lists no price, and so shows its Undo. */
  override effects(): CardEffect[] {
    const { price } = this.helpWay;
    if (!price || !this.stands) return [];
    const whyNotUndo = this.isUsed ? t("offer.used") : undefined;
    return [{ key: "offer", on: this.actor, ...price, cost: true, whyNotUndo }];
  }
}
