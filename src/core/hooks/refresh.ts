/** Keeps cards, windows, the tracker and the waiting list in step with the world, by its hooks alone. */
import { watchLog } from "../../foundry/chat-log";
import { landingOf, watchLanding } from "../../foundry/dice-so-nice";
import { tokensInPlay } from "../../foundry/documents";
import { report } from "../../foundry/errors";
import { watchSettings } from "../../foundry/settings";
import { BaseActorSheet } from "../applications/actor-sheet";
import { BaseWindow } from "../applications/base-window";
import { Toolbar } from "../applications/toolbar";
import { addAnnouncer, announce } from "../chat/announcer";
import { CardElement } from "../chat/card-element";
import { showLaterDice } from "../chat/later-dice";
import { promptFor } from "../chat/prompts";
import { linkedTo } from "../chat/threads";
import { reviewWaiting } from "../chat/waiting";
import { hearClaims } from "../combat/claims";
import { actForExtras } from "../combat/extras";
import { BaseActorModel } from "../data/actor";
import { type BaseCardModel, cardOf } from "../data/card";
import { type Receipts, threadOf } from "../ledger/receipt";
import { followCards, isTracked, refreshTracker } from "./tracker";

/** The ids of a request, and of every reply and further attempt under it. */
function idsUnder(id: string, ids = new Set<string>()): Set<string> {
  if (ids.has(id)) return ids;
  ids.add(id);
  for (const reply of linkedTo(id)) idsUnder(reply.id ?? "", ids);
  return ids;
}

/** The id at the head of a card's thread, which may be of a deleted message. Only forged cards can form a ring. */
function headOf({ request, proposal, follows, id }: BaseCardModel, seen = new Set<string>()): string {
  const above = request || proposal || follows?.card;
  if (!above || seen.has(above)) return id;
  const card = cardOf(above);
  return card ? headOf(card, seen.add(id)) : above;
}

const openSheets = () => [...foundry.applications.instances.values()].filter((app) => app instanceof BaseActorSheet);

function refreshWindows(): void {
  BaseWindow.refreshAll();
  refreshTracker();
  Toolbar.refreshAll();
}

/** A change to one who is outside the fight leaves the tracker and the foes panel alone. */
function refreshWindowsFor(actor: Actor): void {
  BaseWindow.refreshAll(actor);
  if (isTracked(actor)) refreshTracker();
  Toolbar.refreshAll();
}

function refreshEverything(): void {
  // A new round, for one, ends a wait without touching the card that waits.
  reviewWaiting();
  for (const element of CardElement.onScreen) element.draw();
  for (const sheet of openSheets()) void sheet.render();
  refreshWindows();
}

/** Gives the ids of the cards on which it has just become this user's move. */
function refreshThread(card: BaseCardModel): string[] {
  // A card that has been deleted no longer leads from the head to its own replies.
  const ids = idsUnder(card.id, idsUnder(headOf(card)));
  for (const element of CardElement.onScreen) if (ids.has(element.cardId)) element.draw();
  const myMoves = reviewWaiting(ids);
  refreshWindows();
  return myMoves;
}

function onMessageChanged(message: ChatMessage): void {
  const card = cardOf(message);
  if (!card) return;
  const myMoves = refreshThread(card);
  followCards();
  if (!cardOf(card.id)) return;
  announce(card);
  // An attack that an extra answers by itself needs nothing of the GM after all.
  actForExtras(card)
    .catch(report)
    .then(() => Promise.all(myMoves.map(promptFor)))
    .catch(report);
}

function onMessageUpdated(message: ChatMessage, changes: object, options: object, userId: string): void {
  const card = cardOf(message);
  if (!card) return;
  // A migration writes old cards again, and nothing has happened on them.
  if ("migrating" in options) return void refreshThread(card);
  hearClaims(message);
  const landing = showLaterDice(message, changes, userId);
  if (!landing) return onMessageChanged(message);
  void CardElement.holdUntil(landing, idsUnder(headOf(card))).then(() => onMessageChanged(message));
}

function onMessageCreated(message: ChatMessage): void {
  if (cardOf(message)) watchLanding(message);
  // A character who rolls again has moved on from their last roll.
  reviewWaiting();
  void landingOf(message)?.then(() => onMessageChanged(message));
  onMessageChanged(message);
}

const receiptsOf = (actor: Actor) => BaseActorModel.of(actor)?.receipts ?? {};

/** Each actor's receipts before its last change, to tell which requests that change bears on. */
const receiptsSeen = new Map<string, Receipts>();

function reviewChangedReceipts(actor: Actor): void {
  const before = receiptsSeen.get(actor.uuid) ?? {};
  const now = receiptsOf(actor);
  receiptsSeen.set(actor.uuid, now);
  for (const key of Object.keys({ ...before, ...now })) {
    if (before[key]?.asked !== now[key]?.asked) reviewWaiting(idsUnder(threadOf(key)));
  }
}

function onActorChanged(actor: Actor | null): void {
  if (!actor) return;
  const watching = [...CardElement.onScreen].filter((element) => element.watches(actor));
  for (const element of watching) element.draw();
  const { gifts = {}, takings = {} } = BaseActorModel.of(actor) ?? {};
  const hasParcels = Object.keys({ ...gifts, ...takings }).length > 0;
  for (const sheet of openSheets()) if (hasParcels || sheet.showsOtherActors) void sheet.render();
  reviewChangedReceipts(actor);
  reviewWaiting(watching.map(({ cardId }) => cardId));
  refreshWindowsFor(actor);
}

/** One who is new, or whose token has changed, may have joined a fight or changed sides. */
function onActorPlaced(actor: Actor | null): void {
  onActorChanged(actor);
  refreshWindows();
}

/** An Item that a card granted has that card's id. */
function onItemChanged(item: Item): void {
  reviewWaiting([item.id ?? ""]);
  onActorChanged(item.actor);
}

/** A status that is set by hand takes a character out of the fight. */
function onEffectChanged({ parent }: ActiveEffect): void {
  onActorChanged(parent instanceof Item ? parent.actor : parent);
}

/** Who must act can change on any card, however old. */
function onOwnersChanged(): void {
  reviewWaiting(game.messages.keys());
  refreshEverything();
}

/** A setting can change a counter's limits, which token bars read from the prepared data. */
function onWorldSettingChanged(): void {
  for (const actor of [...game.actors, ...tokensInPlay().map((token) => token.actor)]) actor?.reset();
  refreshEverything();
}

function onLogRendered(element: HTMLElement): void {
  watchLog(element, () => Toolbar.dockIfNeeded());
  Toolbar.addTo(element);
}

function onReady(): void {
  addAnnouncer();
  for (const actor of game.actors) receiptsSeen.set(actor.uuid, receiptsOf(actor));
  reviewWaiting(game.messages.keys());
  refreshWindows();
}

export function registerRefreshHooks(): void {
  Hooks.on("createChatMessage", onMessageCreated);
  Hooks.on("updateChatMessage", onMessageUpdated);
  Hooks.on("deleteChatMessage", onMessageChanged);
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}Item`, onItemChanged);
    Hooks.on(`${change}Combat`, refreshEverything);
    Hooks.on(`${change}Combatant`, refreshWindows);
    Hooks.on(`${change}ActiveEffect`, onEffectChanged);
  }
  Hooks.on("createActor", onActorPlaced);
  Hooks.on("updateActor", (actor, changes) => {
    // On v13, a key may carry an operator, as in "==ownership".
    if (Object.keys(changes).some((key) => key.includes("ownership"))) onOwnersChanged();
    else onActorChanged(actor);
  });
  // Tokens decide who is hidden, what name they go by, and whose side they are on.
  Hooks.on("createToken", (token) => onActorPlaced(token.actor));
  Hooks.on("updateToken", (token, changes) => {
    if (["hidden", "name", "disposition"].some((key) => key in changes)) onActorPlaced(token.actor);
    if ("name" in changes) token.actor?.render();
  });
  for (const hook of ["deleteActor", "deleteToken", "deleteScene", "deleteUser"] as const)
    Hooks.on(hook, refreshEverything);
  watchSettings("world", onWorldSettingChanged);
  watchSettings("user", refreshWindows);
  Hooks.on("renderChatLog", (_log, element) => onLogRendered(element));
  // A detached log takes its observers with it when its browser window closes.
  Hooks.on("closeChatLog", () => Toolbar.dockIfNeeded());
  Hooks.once("ready", onReady);
}
