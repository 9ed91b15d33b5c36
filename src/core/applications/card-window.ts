import { wakeElements } from "../../foundry/detached-windows";
import { templatePath } from "../../foundry/templates";
import { cardOf } from "../data/card";
import type { AppOptions, Parts } from "./application";
import { BaseWindow } from "./base-window";

/** One card, for when the chat log does not show it. An answer is shown in the card that holds it. */
export class CardWindow extends BaseWindow {
  static readonly WIDTH = 340;

  static override DEFAULT_OPTIONS: AppOptions = {
    position: { width: this.WIDTH },
    window: { title: "TERCET.card.title" },
  };

  static override PARTS: Parts = { card: { template: templatePath("core/applications/card-window") } };

  readonly cardId: string;

  constructor(id: string) {
    const cardId = cardOf(id)?.outerCard.id ?? id;
    super({ id: `tercet-card-${cardId}` });
    this.cardId = cardId;
  }

  protected override async _prepareContext(): Promise<object> {
    return { id: this.cardId };
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    wakeElements(this.element, "tercet-card");
  }
}
