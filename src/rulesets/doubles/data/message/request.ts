import type { CardMetadata } from "../../../../core/data/card";
import { shortText } from "../../../../core/data/fields";
import type { FormField } from "../../../../core/data/form-field";
import { BaseRequestModel } from "../../../../core/data/request-card";
import { type DataOf, list, type Schema, shape } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { clamp } from "../../../../rules/numbers";
import { HIGHEST_PAIR } from "../../config";
import { difficultyField } from "../fields";
import { namedSchema } from "./named";

/** A request's Difficulty can be corrected, and so can that of one answer. */
export const difficultyCorrection = (value: number): FormField => ({
  name: "difficulty",
  label: t("doubles.difficulty"),
  value,
  range: difficultyField(),
  secret: true,
});

const schema = () => ({
  difficulty: difficultyField(),
  /** The key of a score. */
  suggested: shortText(),
  named: shape(namedSchema()),
  /** The names of an opponent's traits, which the roller may count as helping or hindering (D2). */
  rivalTraits: list(shortText()),
});

export interface DoublesRequestModel extends DataOf<typeof schema> {}

/** The GM's call for a roll against a Difficulty. */
export class DoublesRequestModel extends BaseRequestModel<void> {
  static override metadata: CardMetadata = { type: "doublesRequest", ruleSet: "doubles" };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  get correctedDifficulty(): number {
    return clamp(this.correction.difficulty ?? this.difficulty, 1, HIGHEST_PAIR);
  }

  protected override _resolve(): void {}

  protected override _prepareResult(): object {
    return { ...super._prepareResult(), difficulty: this.resultHidden ? null : this.correctedDifficulty };
  }

  protected override _prepareSummary(): string {
    return this.waived ? t("request.waived") : t("doubles.against", { n: this.correctedDifficulty });
  }

  override corrections(): FormField[] {
    return [difficultyCorrection(this.difficulty)];
  }
}
