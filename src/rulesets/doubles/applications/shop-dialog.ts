import type { AppOptions, Parts } from "../../../core/applications/application";
import { FormDialog } from "../../../core/applications/form-dialog";
import { Refusal } from "../../../foundry/errors";
import { templatePath } from "../../../foundry/templates";
import { t } from "../../../foundry/text";
import { USUAL_DIFFICULTY } from "../config";
import { difficultyField } from "../data/fields";
import type { PropModel } from "../data/item/prop";
import { rollToBuy } from "../features/props";

interface ShopState {
  /** The UUID of a prop on offer. */
  prop: string;
  /** Of something else, which then is what is wanted. */
  name: string;
  difficulty: number;
}

/** Asks what a character wants. A prop on offer has its own Difficulty, so only something else is asked for one. */
export class ShopDialog extends FormDialog<ShopState> {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "tercet-doubles-shop",
    position: { width: 360 },
    window: { title: "TERCET.doubles.buy.verb" },
  };

  static override PARTS: Parts = {
    body: { template: templatePath("rulesets/doubles/applications/shop-dialog") },
    ...super.PARTS,
  };

  override readonly ruleSet = "doubles";

  constructor(
    readonly buyer: Actor,
    readonly onOffer: PropModel[],
  ) {
    super();
  }

  protected override get submitLabel(): string {
    return t("doubles.buy.verb");
  }

  protected override _initialState(): ShopState {
    return { prop: this.onOffer[0]?.parent.uuid ?? "", name: "", difficulty: USUAL_DIFFICULTY };
  }

  protected override _prepareFormContext(): object {
    const options = this.onOffer.map(({ parent, name, difficulty }) => ({
      value: parent.uuid,
      label: t("doubles.buy.option", { name, n: difficulty }),
    }));
    return { options, wantsOther: !!this.formState.name || !options.length, difficultyRange: difficultyField() };
  }

  protected override _commit(): Promise<unknown> {
    const { name, difficulty, prop: uuid } = this.formState;
    if (name) return rollToBuy(this.buyer, { name, difficulty });
    const prop = this.onOffer.find(({ parent }) => parent.uuid === uuid);
    if (!prop) throw new Refusal("input.blank", { field: t("doubles.buy.other") });
    return rollToBuy(this.buyer, { prop });
  }
}
