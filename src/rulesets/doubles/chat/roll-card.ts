import { ask } from "../../../core/applications/question-dialog";
import { saveCard } from "../../../core/chat/save";
import type { CardActions, CardContext } from "../../../core/data/card-parts";
import { actorAt } from "../../../foundry/documents";
import { refuseIf } from "../../../foundry/errors";
import { templatePath } from "../../../foundry/templates";
import { t, toOptions } from "../../../foundry/text";
import { DoublesCharacterModel } from "../data/actor/character";
import { DoublesRollModel } from "../data/message/roll";
import { UNSPENT } from "../data/message/roll-facts";
import { whyCannotSpend, whyCannotTakeBack } from "../data/message/roll-nudges";
import { hasDiceToSpare, takeUndefended } from "../features/defence";
import { newRound } from "../features/rounds";
import { rollContext } from "./roll-context";

/** What is done on the card: the roller spends nudges and names traits, and a target may take an attack undefended. */
export class DoublesRollCard extends DoublesRollModel {
  static override TEMPLATE = templatePath("rulesets/doubles/chat/roll-card");
  static override SIDE_TEMPLATE = templatePath("rulesets/doubles/chat/side");
  static override FOLD_TEMPLATE = templatePath("rulesets/doubles/chat/fold");
  static override OFFER_TEMPLATE = templatePath("rulesets/doubles/chat/offer");

  static override ACTIONS: CardActions = {
    spend: this.#spend,
    takeBack: this.#takeBack,
    addTrait: this.#addTrait,
    dropTrait: this.#dropTrait,
    undefended: this.#takeUndefended,
    newRound,
  };

  override prepareContext(): CardContext {
    return rollContext(this);
  }

  override canBeDefendedBy(actor: Actor): boolean {
    return hasDiceToSpare(actor, this);
  }

  /** What the target of an attack should know, and the other ways to answer it. */
  override prepareOfferContext(actor: Actor | undefined): object {
    if (this.aim !== "attack") return {};
    const round = DoublesCharacterModel.of(actor)?.diceInRound();
    const defends = !actor || this.canBeDefendedBy(actor);
    // One who has yet to act may still give up their action's dice, or draw on a Power.
    return { round, mayTake: defends, mayInsist: !defends && !round?.acted };
  }

  static async #spend(this: DoublesRollCard, _event: MouseEvent, { dataset: { key: use = "" } }: HTMLElement) {
    refuseIf(whyCannotSpend(this, use));
    const nudge = this.resolution.spends.indexOf(undefined);
    if (nudge >= 0) await saveCard(this, { [`spends.${nudge}`]: use });
  }

  static #takeBack(this: DoublesRollCard, _event: MouseEvent, { dataset: { key: nudge = "" } }: HTMLElement) {
    refuseIf(whyCannotTakeBack(this, this.resolution.spends[Number(nudge)]));
    return saveCard(this, { [`spends.${nudge}`]: this.byItself ? UNSPENT : undefined });
  }

  /** For a trait that someone thinks of once the dice are down (D2). */
  static #addTrait(this: DoublesRollCard) {
    const ways = toOptions(["helps", "hinders"] as const, (way) => t(`doubles.trait.${way}`));

    return ask({
      id: `trait-${this.id}`,
      ruleSet: "doubles",
      title: t("doubles.addTrait"),
      fields: [
        { name: "name", label: t("doubles.trait.name"), value: "", required: true },
        { name: "way", label: t("doubles.trait.way"), value: "helps", options: ways },
      ],
      submit: ({ name, way }, key) => saveCard(this, { [`added.${key}`]: { name, helps: way === "helps" } }),
    });
  }

  static #dropTrait(this: DoublesRollCard, _event: MouseEvent, { dataset }: HTMLElement) {
    return saveCard(this, { [`added.${dataset.key}`]: undefined });
  }

  static #takeUndefended(this: DoublesRollCard, _event: MouseEvent, { dataset }: HTMLElement) {
    return takeUndefended(actorAt(dataset.uuid), this);
  }
}
