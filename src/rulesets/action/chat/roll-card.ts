import { ask } from "../../../core/applications/question-dialog";
import { diceInHand, emptyHand, LOOSE, placeHand, toggleInHand } from "../../../core/chat/placing";
import { saveCard } from "../../../core/chat/save";
import type { CardActions, CardContext } from "../../../core/data/card-parts";
import * as input from "../../../core/input";
import { Refusal, refuseIf } from "../../../foundry/errors";
import { templatePath } from "../../../foundry/templates";
import { t } from "../../../foundry/text";
import { action } from "../../../rules";
import { attributeOptions, type Payment, PAYMENTS } from "../config";
import { nextThrow } from "../data/message/resistance";
import { ActionRollModel } from "../data/message/roll";
import { harmFrom } from "../data/message/roll-facts";
import { rollContext } from "./roll-context";
import { SPARING_ACTIONS } from "./sparing";

/** What the roller does on the card: place dice, use crits, Push, back out, confirm, and name the Harm. */
export class ActionRollCard extends ActionRollModel {
  static override TEMPLATE = templatePath("rulesets/action/chat/roll-card");

  static override ACTIONS: CardActions = {
    pickUp: this.#pickUp,
    place: this.#place,
    placeBest: this.#placeBest,
    useCrit: this.#useCrit,
    takeCritBack: this.#takeCritBack,
    push: this.#push,
    takePushBack: this.#takePushBack,
    backOut: this.#backOut,
    confirm: this.#confirm,
    changeChoices: this.#changeChoices,
    nameHarm: this.#nameHarm,
    ...SPARING_ACTIONS,
  };

  override prepareContext(): CardContext {
    return rollContext(this);
  }

  #placeHandOn(outcome: number): Promise<void> {
    return saveCard(this, { placement: placeHand(this, this.resolution.places, outcome, { onlyOne: true }) });
  }

  #savePush(key: string, pay: Payment, price = ""): Promise<void> {
    const isThrown = (series: string) => this.knownFaces(series).length > 0;
    const push = { pay, price, throw: pay === "resist" ? nextThrow(this, isThrown) : null };
    // After a Push, a back-out that has lapsed must not come back with the Peril.
    const hasLapsed = this.stage === "backedOut" && this.resolution.played;
    return saveCard(this, { [`pushes.${key}`]: push, ...(hasLapsed && { stage: "choosing" }) });
  }

  static async #pickUp(this: ActionRollCard, _event: MouseEvent, { dataset }: HTMLElement) {
    toggleInHand(this, Number(dataset.key));
    // With one Outcome there is only one place for a die to go.
    if (this.outcomes.length === 1) await this.#placeHandOn(0);
  }

  /** With no die in hand, a tap on an Outcome picks its die up. */
  static async #place(this: ActionRollCard, _event: MouseEvent, { dataset }: HTMLElement) {
    const outcome = Number(dataset.key);
    if (diceInHand(this).length) return this.#placeHandOn(outcome);
    const die = this.resolution.places.indexOf(outcome);
    if (die === LOOSE) throw new Refusal("action.step.pick");
    toggleInHand(this, die);
  }

  static #placeBest(this: ActionRollCard) {
    const { results } = this.resolution.roll;
    const best = action.bestInOrder(results, this.outcomes.length);
    emptyHand(this);
    return saveCard(this, { placement: results.map((_face, die) => best.indexOf(die)) });
  }

  static async #useCrit(this: ActionRollCard, _event: MouseEvent, { dataset }: HTMLElement) {
    const unused = this.resolution.crits.indexOf(undefined);
    if (unused >= 0) await saveCard(this, { [`crits.${unused}`]: Number(dataset.key) });
  }

  static #takeCritBack(this: ActionRollCard, _event: MouseEvent, { dataset }: HTMLElement) {
    return saveCard(this, { [`crits.${this.resolution.crits.lastIndexOf(Number(dataset.key))}`]: undefined });
  }

  static async #push(this: ActionRollCard, _event: MouseEvent, { dataset: { key = "", value } }: HTMLElement) {
    if (this.pushes[key]) return;
    const pay = input.word("pay", value, PAYMENTS);
    refuseIf(this.whyCannotPush(pay));
    if (pay !== "bargain") return this.#savePush(key, pay);
    await ask({
      id: `bargain-${this.id}`,
      ruleSet: "action",
      title: t("action.bargain"),
      fields: [{ name: "price", label: t("action.price"), value: "", required: true }],
      submit: ({ price }) => this.#savePush(key, pay, String(price)),
    });
  }

  static #takePushBack(this: ActionRollCard, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    refuseIf(this.whyCannotTakeBack(key));
    return saveCard(this, { [`pushes.${key}`]: undefined });
  }

  static async #backOut(this: ActionRollCard) {
    refuseIf(this.whyCannotBackOut);
    if (this.mayBackOut) await saveCard(this, { stage: "backedOut" });
  }

  static #confirm(this: ActionRollCard) {
    emptyHand(this);
    return saveCard(this, { stage: "confirmed", among: this.resolution.roll.results.length });
  }

  static #changeChoices(this: ActionRollCard) {
    return saveCard(this, { stage: "choosing" });
  }

  static #nameHarm(this: ActionRollCard, _event: MouseEvent, { dataset }: HTMLElement) {
    const { name, attribute } = harmFrom(this, Number(dataset.key));
    return ask({
      id: `harm-${this.id}`,
      ruleSet: "action",
      title: t("action.nameHarm"),
      fields: [
        { name: "name", label: t("action.harm"), value: name },
        { name: "attribute", label: t("action.attribute"), value: attribute, options: attributeOptions() },
      ],
      submit: (harm) => saveCard(this, { [`harms.${dataset.key}`]: { ...harm, name: harm.name || name } }),
    });
  }
}
