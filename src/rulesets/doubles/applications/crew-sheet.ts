import { isKnown, refTo } from "../../../core/actor-ref";
import { knownActors } from "../../../core/actors";
import { BaseActorSheet, sheetParts } from "../../../core/applications/actor-sheet";
import type { AppOptions } from "../../../core/applications/application";
import { isCharacterOf } from "../../../core/data/actor";
import { whyCannotChange } from "../../../core/ledger/effect-lines";
import { actorAt, openSheet } from "../../../foundry/documents";
import { isGM } from "../../../foundry/system";
import { t } from "../../../foundry/text";
import { doubles } from "../../../rules";
import { DoublesCharacterModel } from "../data/actor/character";
import type { CrewModel } from "../data/actor/crew";
import { awardField, type Goal, goalsOf } from "../data/actor/goal";
import {
  askForGoal,
  askToDropGoal,
  claimCrewGoal,
  hasClaimed,
  hasPaidAll,
  meetCrewGoal,
  whyCannotDrop,
} from "../features/goals";
import { askToRest } from "../features/rest";

function memberContext(character: DoublesCharacterModel) {
  const actor = character.parent;
  return {
    ...refTo(actor),
    img: actor.img,
    whyNotOpen: !actor.visible && t("doubles.crew.closed"),
    glance: (actor.hasPlayerOwner || character.isReadable) && character.glance(),
  };
}

function claimContext(character: DoublesCharacterModel, goal: Goal) {
  const ref = refTo(character.parent);
  return { ...ref, claimed: hasClaimed(character, goal), whyNot: whyCannotChange({ on: ref }) };
}

function goalContext(crew: CrewModel, goal: Goal) {
  const claims = crew.earnersOf(goal).map((earner) => claimContext(earner, goal));
  return {
    ...goal,
    hasPaid: hasPaidAll(crew, goal),
    whyNotDrop: whyCannotDrop(crew, goal),
    claims: claims.filter(isKnown).filter(({ claimed }) => claimed || (goal.met && goal.award > 0)),
  };
}

export class CrewSheet extends BaseActorSheet<CrewModel> {
  static override DEFAULT_OPTIONS: AppOptions = {
    position: { width: 600, height: 560 },
    actions: {
      toggleMember: this.#toggleMember,
      openMember: this.#openMember,
      rest: this.#rest,
      addGoal: this.#addGoal,
      dropGoal: this.#dropGoal,
      meet: this.#meet,
      claim: this.#claim,
    },
  };

  static override PARTS = sheetParts("rulesets/doubles/applications/crew-sheet");

  override get showsOtherActors(): boolean {
    return true;
  }

  protected override _prepareBodyContext(): object {
    const crew = this.system;

    const candidates = knownActors(isCharacterOf("doubles")).filter(({ isToken }) => !isToken);
    return {
      gm: isGM(),
      members: crew.characters.map(memberContext),
      candidates: candidates.map((actor) => ({ ...refTo(actor), member: crew.hasMember(actor.uuid) })),
      awardRange: awardField(),
      goals: goalsOf(crew).map((goal) => goalContext(crew, goal)),
    };
  }

  static #toggleMember(this: CrewSheet, _event: MouseEvent, { dataset: { key: uuid = "" } }: HTMLElement) {
    return this.system.hasMember(uuid) ? this.system.dismiss(uuid) : this.system.enlist(uuid);
  }

  static #openMember(_event: MouseEvent, { dataset }: HTMLElement) {
    return openSheet(actorAt(dataset.key));
  }

  static #rest(this: CrewSheet) {
    return askToRest(this.system.characters);
  }

  static #addGoal(this: CrewSheet) {
    return askForGoal(this.system, doubles.AWARDS.crew);
  }

  static #dropGoal(this: CrewSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return askToDropGoal(this.system, key);
  }

  static #meet(this: CrewSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return meetCrewGoal(this.system, key);
  }

  static async #claim(_event: MouseEvent, { dataset: { key = "", uuid } }: HTMLElement) {
    const character = DoublesCharacterModel.of(uuid);
    if (character) await claimCrewGoal(character, key);
  }
}
