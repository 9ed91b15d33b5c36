/** One live region for the whole page, so that a screen reader hears once of a card that shows in three places. */
import { t } from "../../foundry/text";
import type { BaseCardModel } from "../data/card";
import { readCard } from "../data/illegal-card";

let region: HTMLElement | undefined;
const lastAnnounced = new WeakMap<ChatMessage, string>();

export function addAnnouncer(): void {
  region = Object.assign(document.createElement("div"), { className: "tercet-announcer", role: "status" });
  document.body.append(region);
}

export function announce(card: BaseCardModel): void {
  if (!region || !card.isVisible || card.isBroken) return;
  const summary = readCard(() => card.summary) ?? "";
  if (summary === lastAnnounced.get(card.parent)) return;
  lastAnnounced.set(card.parent, summary);
  region.textContent = t("effect.line", { name: card.speakerName, label: summary });
}
