/** What sets each type of Task Item apart. */
import { BaseActorModel } from "../../../../core/data/actor";
import { signed, t, toOptions } from "../../../../foundry/text";
import { task } from "../../../../rules";
import { clamp } from "../../../../rules/numbers";
import { skillCounter, unitOptions } from "../../config";
import { POWER_TIERS, type SheetField, sheetField, TraitModel } from "./trait";

export class TalentModel extends TraitModel {
  override get category(): "talent" {
    return "talent";
  }
}

export class FocusModel extends TraitModel {
  override get category(): "focus" {
    return "focus";
  }
}

export class PowerModel extends TraitModel {
  override get category(): "power" {
    return "power";
  }

  /** The Difficulty Dice that it meets when no Chip pays for it (T18). */
  get difficulty(): number {
    return task.POWER_DIFFICULTY[this.tier];
  }

  override formFields(): SheetField[] {
    const options = toOptions(POWER_TIERS, (tier) => t(`task.tier.${tier}`));
    return [...super.formFields(), sheetField("tier", { options })];
  }
}

export class SkillModel extends TraitModel {
  override get category(): "skill" {
    return "skill";
  }

  protected override get usualUnit(): task.Unit {
    return "points";
  }

  /** The points that criticals have added (T11). They are a counter of its owner's, so that Undo can take one back. */
  get earned(): number {
    return BaseActorModel.of(this.parent.actor)?.counter(skillCounter(this.id)).value ?? 0;
  }

  override get rating(): number {
    return this.value + this.earned;
  }

  override formFields(): SheetField[] {
    const hint = this.earned ? t("task.trait.earned", { n: signed(this.earned) }) : "";
    return [sheetField("value", { hint }), sheetField("group"), sheetField("inFocus"), sheetField("fighting")];
  }
}

/** An Item that says for itself whether it counts in dice or in points. */
abstract class EitherUnitModel extends TraitModel {
  protected override get usualUnit(): task.Unit {
    return this.unit;
  }

  override formFields(): SheetField[] {
    return [...super.formFields(), sheetField("unit", { options: unitOptions() })];
  }
}

export class TaskGearModel extends EitherUnitModel {
  override formFields(): SheetField[] {
    return [...super.formFields(), sheetField("weapon"), sheetField("shield")];
  }
}

/** Counts on every roll, unless it is unticked. */
export class ConditionModel extends EitherUnitModel {}

/** A manoeuvre that is bought with Plot Points each time (T20). */
export class StuntModel extends EitherUnitModel {
  override get price(): number {
    return this.givesByOwnRule ? 0 : this.cost;
  }

  override formFields(): SheetField[] {
    return [...super.formFields(), sheetField("cost")];
  }
}

/** Narrower than the schema that all the types share. */
const BOND_RANGE = { min: 1, max: 3 };

/** A bond. It helps when it is at stake, and hinders a Gut Check to act against it (T21). */
export class InvestmentModel extends TraitModel {
  override get rating(): number {
    return clamp(this.value, BOND_RANGE.min, BOND_RANGE.max);
  }

  override formFields(): SheetField[] {
    return [sheetField("value", { range: BOND_RANGE })];
  }
}
