/** Keeps cards, windows, the tracker and the waiting list in step with the world, by its hooks alone. */
import { landing, watchLanding } from "../../platform/dice";
import { tokensInPlay } from "../../platform/documents";
import { watchSettings } from "../../platform/settings";
import { t } from "../../platform/text";
import { type Card, cardAt, cardOf } from "../card/card";
import { onScreen, safely } from "../card/element";
import { linkedTo } from "../card/threads";
import { type Receipts, threadOf } from "../ledger/digest";
import { Ledger, systemOf } from "../ledger/ledger";
import { actorKindOf, TercetActorSheet } from "../sheet/actor-sheet";
import { panels } from "../ui/panel";
import { nameOf } from "../who";
import { addToolbar, refreshToolbars } from "./toolbar";
import { refreshTracker } from "./tracker";
import { reviewWaiting } from "./waiting";

/** A request, and every reply and further attempt under it. */
function thread(id: string, ids = new Set<string>()): Set<string> {
  if (ids.has(id)) return ids;
  ids.add(id);
  for (const reply of linkedTo(id)) thread(reply.id ?? "", ids);
  return ids;
}

/** The id at the head of a card's thread, which may be of a deleted message. Only forged cards can form a ring. */
function headOf({ facts, id }: Card, seen = new Set<string>()): string {
  const above = facts.request || facts.follows?.card;
  if (!above || seen.has(above)) return id;
  const card = cardAt(above);
  return card ? headOf(card, seen.add(id)) : above;
}

function refreshWindows(): void {
  for (const panel of panels.values()) void panel.refresh();
  refreshTracker();
  refreshToolbars();
}

function cardChanged(card: Card): void {
  const ids = thread(headOf(card)).add(card.id);
  for (const element of onScreen) if (ids.has(element.cardId)) element.paint();
  reviewWaiting(ids);
  refreshWindows();
}

const receiptsOf = (actor: Actor) => systemOf(Ledger, actor)?.receipts ?? {};

/** Each actor's receipts before its last change, to tell which requests that change bears on. */
const receiptsSeen = new Map<string, Receipts>();

function actorChanged(actor: Actor | null): void {
  if (!actor) return;
  const { uuid } = actor;
  const shown = [...onScreen].filter(({ watches }) => watches === "all" || watches.includes(uuid));
  for (const element of shown) element.paint();
  for (const sheet of openSheets()) if (actorKindOf(sheet.document)?.showsOthers) void sheet.render();
  const [before, now] = [receiptsSeen.get(uuid) ?? {}, receiptsOf(actor)];
  receiptsSeen.set(uuid, now);
  for (const key of Object.keys({ ...before, ...now })) {
    if (before[key]?.asked !== now[key]?.asked) reviewWaiting(thread(threadOf(key)));
  }
  reviewWaiting(shown.map(({ cardId }) => cardId));
  refreshWindows();
}

/** An Item that a card granted has that card's id. */
function itemChanged(item: Item): void {
  reviewWaiting([item.id ?? ""]);
  actorChanged(item.actor);
}

/** Who must act can change on any card, however old. */
function ownersChanged(): void {
  reviewWaiting(game.messages.keys());
  everythingChanged();
}

/** That can only end a wait. */
function actorsLeft(): void {
  reviewWaiting();
  everythingChanged();
}

const openSheets = () => [...foundry.applications.instances.values()].filter((app) => app instanceof TercetActorSheet);

function everythingChanged(): void {
  for (const element of onScreen) element.paint();
  for (const sheet of openSheets()) void sheet.render();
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
    if (cardOf(message)) watchLanding(message);
    void landing(message)?.then(() => changed(message));
    changed(message);
  });
  Hooks.on("updateChatMessage", changed);
  Hooks.on("deleteChatMessage", changed);
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}Item`, itemChanged);
    Hooks.on(`${change}Combat`, everythingChanged);
  }
  Hooks.on("createActor", actorChanged);
  Hooks.on("updateActor", (actor, changes) =>
    /ownership/.test(Object.keys(changes).join()) ? ownersChanged() : actorChanged(actor),
  );
  // Tokens decide who is hidden, and what name they go by.
  Hooks.on("createToken", (token) => actorChanged(token.actor));
  Hooks.on("updateToken", (token, changes) => {
    if ("hidden" in changes || "name" in changes) actorChanged(token.actor);
  });
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, actorsLeft);
  // A setting can change a counter's limits, which token bars read from the prepared data.
  watchSettings("world", () => {
    for (const actor of [...game.actors, ...tokensInPlay().map((token) => token.actor)]) actor?.reset();
  });
  watchSettings("world", everythingChanged);
  watchSettings("user", refreshWindows);
  Hooks.on("renderChatLog", (_, element) => addToolbar(element));
  Hooks.once("ready", () => {
    document.body.append(announcer);
    for (const actor of game.actors) receiptsSeen.set(actor.uuid, receiptsOf(actor));
    reviewWaiting(game.messages.keys());
    refreshWindows();
  });
}
