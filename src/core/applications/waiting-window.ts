import { openSheet } from "../../foundry/documents";
import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { nameOf } from "../actor-ref";
import { CardElement } from "../chat/card-element";
import { dismissWaiting, waitingForMe } from "../chat/waiting";
import { cardOf } from "../data/card";
import type { AppOptions, Parts } from "./application";
import { BaseWindow } from "./base-window";

/** The list of the cards that need this user. */
export class WaitingWindow extends BaseWindow {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "tercet-waiting",
    position: { width: 360 },
    window: { title: "TERCET.waiting.title", contentClasses: ["tercet", "page"] },
    actions: { show: this.#show, dismiss: this.#dismiss },
  };

  static override PARTS: Parts = { list: { template: templatePath("core/applications/waiting-list") } };

  protected override async _prepareContext(): Promise<object> {
    return {
      cards: waitingForMe().map(({ id, need, owed }) => {
        const card = cardOf(id);
        const label = owed?.label ?? (card?.label || card?.summary);
        return { id, need: t(`waiting.${need}`), label, name: owed?.actor.name ?? nameOf(card?.actor) };
      }),
    };
  }

  static #show(_event: MouseEvent, { dataset: { key = "" } }: HTMLElement): unknown {
    const owed = waitingForMe().find(({ id }) => id === key)?.owed;
    return owed ? openSheet(owed.actor) : CardElement.show(key);
  }

  static #dismiss(_event: MouseEvent, { dataset: { key = "" } }: HTMLElement): Promise<unknown> {
    return dismissWaiting(key);
  }
}
