/** Keeps cards, windows, the tracker and the waiting list in step with the world, by its hooks alone. */
import { watchLanding } from "../../platform/dice";
import { watchSettings } from "../../platform/settings";
import { t } from "../../platform/text";
import { type Card, cardAt, cardOf } from "../card/card";
import { onScreen, safely } from "../card/element";
import { linkedTo } from "../card/threads";
import { Ledger, systemOf } from "../ledger/ledger";
import { actorKindOf, TercetActorSheet } from "../sheet/actor-sheet";
import { panels } from "../ui/panel";
import { nameOf } from "../who";
import { addToolbar, refreshToolbars } from "./toolbar";
import { refreshTracker } from "./tracker";
import { reviewWaiting } from "./waiting";

/** A request and every reply under it. */
function thread(id: string, ids = new Set<string>()): Set<string> {
  if (ids.has(id)) return ids;
  ids.add(id);
  for (const reply of linkedTo(id)) thread(reply.id ?? "", ids);
  return ids;
}

function refreshWindows(): void {
  for (const panel of panels.values()) void panel.refresh();
  refreshTracker();
  void refreshToolbars();
}

function cardChanged(card: Card): void {
  const ids = thread(card.chain.at(-1) ?? "").add(card.id);
  for (const element of onScreen) if (ids.has(element.cardId)) element.paint();
  reviewWaiting(ids);
  refreshWindows();
}

/** The receipts that each actor last had, to tell which requests an undo belongs to. */
const receiptsSeen = new Map<string, string[]>();

function actorChanged(actor: Actor | null): void {
  if (!actor) return;
  const { uuid } = actor;
  for (const element of onScreen) if (element.watches === "all" || element.watches.includes(uuid)) element.paint();
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof TercetActorSheet && actorKindOf(app.document)?.showsOthers) void app.render();
  }
  const now = Object.keys(systemOf(Ledger, actor)?.receipts ?? {});
  const kept = new Set(now);
  const undone = (receiptsSeen.get(uuid) ?? []).filter((key) => !kept.has(key));
  receiptsSeen.set(uuid, now);
  for (const key of undone) reviewWaiting(thread(key.split("-")[0] ?? ""));
  reviewWaiting();
  reviewWaiting([...onScreen].flatMap(({ watches, cardId }) => (watches.includes(uuid) ? cardId : [])));
  refreshWindows();
}

function everythingChanged(): void {
  for (const element of onScreen) element.paint();
  for (const app of foundry.applications.instances.values()) if (app instanceof TercetActorSheet) void app.render();
  reviewWaiting();
  refreshWindows();
}

/** One live region for the whole page, so that a card that shows in three places is announced once. */
const announcer = Object.assign(document.createElement("div"), { className: "tercet-announcer", role: "status" });
const announced = new WeakMap<ChatMessage, string>();

function announce(card: Card | undefined): void {
  if (!card?.visible || card.broken) return;
  const summary = safely(() => card.summary, "");
  if (summary === announced.get(card.message)) return;
  announced.set(card.message, summary);
  const name = nameOf(card.facts.actor) || card.message.author?.name;
  announcer.textContent = t("effect.line", { name, label: summary });
}

export function goLive(): void {
  const changed = (message: ChatMessage) => {
    const card = cardOf(message);
    if (!card) return;
    cardChanged(card);
    announce(cardAt(card.id));
  };
  Hooks.on("createChatMessage", (message) => {
    if (cardOf(message)) watchLanding(message, () => changed(message));
    changed(message);
  });
  Hooks.on("updateChatMessage", changed);
  Hooks.on("deleteChatMessage", changed);
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}Actor`, actorChanged);
    Hooks.on(`${change}Item`, (item: Item) => actorChanged(item.actor));
    Hooks.on(`${change}Combat`, everythingChanged);
  }
  Hooks.on("deleteToken", everythingChanged);
  Hooks.on("deleteScene", everythingChanged);
  // A setting can change a counter's limits, which token bars read from the prepared data.
  watchSettings(() => game.actors.forEach((actor) => actor.reset()));
  watchSettings(everythingChanged);
  Hooks.on("renderChatLog", (_, element) => addToolbar(element));
  Hooks.once("ready", () => {
    document.body.append(announcer);
    for (const actor of game.actors) receiptsSeen.set(actor.uuid, Object.keys(systemOf(Ledger, actor)?.receipts ?? {}));
    reviewWaiting(game.messages.keys());
    refreshWindows();
  });
}
