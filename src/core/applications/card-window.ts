import { templatePath } from "../../foundry/templates";
import type { AppOptions, Parts } from "./application";
import { BaseWindow } from "./base-window";

/** One card, for when the chat log does not show it. */
export class CardWindow extends BaseWindow {
  static override DEFAULT_OPTIONS: AppOptions = { position: { width: 340 }, window: { title: "TERCET.card.title" } };
  static override PARTS: Parts = { card: { template: templatePath("core/applications/card-window") } };

  constructor(readonly cardId: string) {
    super({ id: `tercet-card-${cardId}` });
  }

  protected override async _prepareContext(): Promise<object> {
    return { id: this.cardId };
  }
}
