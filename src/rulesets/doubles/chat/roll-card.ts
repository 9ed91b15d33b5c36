import { ask } from "../../../core/applications/question-dialog";
import { postCard } from "../../../core/chat/post";
import { saveCard } from "../../../core/chat/save";
import type { CardActions, CardContext } from "../../../core/data/card-parts";
import { actorAt } from "../../../foundry/documents";
import { refuseIf } from "../../../foundry/errors";
import { templatePath } from "../../../foundry/templates";
import { t, toOptions } from "../../../foundry/text";
import { doubles } from "../../../rules";
import { DoublesCharacterModel } from "../data/actor/character";
import { DoublesRollModel } from "../data/message/roll";
import { whyCannotSpend, whyCannotTakeBack } from "../data/message/roll-nudges";
import { speakingFor } from "../features/roll-planning";
import { newRound } from "../features/rounds";
import { rollContext } from "./roll-context";

/** What is done on the card: the roller spends nudges and names traits, and a target may take an attack undefended. */
export class DoublesRollCard extends DoublesRollModel {
  static override TEMPLATE = templatePath("rulesets/doubles/chat/roll-card");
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

  /** What the target of an attack should know before choosing whether to defend. */
  override prepareOfferContext(actor: Actor | undefined): object {
    const { reading, called } = this.resolution;
    return {
      attack: this.aim === "attack",
      harmless: !doubles.attack(reading, null, { called }).success,
      round: DoublesCharacterModel.of(actor)?.diceInRound(),
    };
  }

  static async #spend(this: DoublesRollCard, _event: MouseEvent, { dataset: { key: use = "" } }: HTMLElement) {
    refuseIf(whyCannotSpend(this, use));
    const nudge = this.resolution.spends.indexOf(undefined);
    if (nudge >= 0) await saveCard(this, { [`spends.${nudge}`]: use });
  }

  static #takeBack(this: DoublesRollCard, _event: MouseEvent, { dataset: { key: nudge = "" } }: HTMLElement) {
    refuseIf(whyCannotTakeBack(this, this.spends[nudge]));
    return saveCard(this, { [`spends.${nudge}`]: undefined });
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
      submit: ({ name, way }) =>
        saveCard(this, { [`added.${foundry.utils.randomID()}`]: { name, helps: way === "helps" } }),
    });
  }

  static #dropTrait(this: DoublesRollCard, _event: MouseEvent, { dataset }: HTMLElement) {
    return saveCard(this, { [`added.${dataset.key}`]: undefined });
  }

  static #takeUndefended(this: DoublesRollCard, _event: MouseEvent, { dataset }: HTMLElement) {
    const actor = actorAt(dataset.uuid);
    const facts = { ...speakingFor(actor, this), label: this.label, aim: "undefended" } as const;
    return postCard(DoublesRollModel, facts, { actor, answering: this });
  }
}
