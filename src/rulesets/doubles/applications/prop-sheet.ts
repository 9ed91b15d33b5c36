import type { AppOptions, Parts, RenderOptions } from "../../../core/applications/application";
import { BaseItemSheet } from "../../../core/applications/item-sheet";
import { templatePath } from "../../../foundry/templates";
import type { PropModel } from "../data/item/prop";
import { buyProp } from "../features/props";

/** A prop that no one owns yet can be bought from its own sheet. */
export class PropSheet extends BaseItemSheet<PropModel> {
  static override DEFAULT_OPTIONS: AppOptions = { actions: { buy: this.#buy } };

  static override PARTS: Parts = {
    ...super.PARTS,
    buy: { template: templatePath("rulesets/doubles/applications/prop-buy") },
  };

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.item.actor) options.parts = options.parts?.filter((part) => part !== "buy");
  }

  static #buy(this: PropSheet) {
    return buyProp(this.system);
  }
}
