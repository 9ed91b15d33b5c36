// Runs in the browser: plays as a person would, and holds the stopwatch. It is loaded alone, so it imports nothing.
/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
/* global document, MutationObserver, requestAnimationFrame */

const { game, ui, Hooks, Roll, tableBridge } = Object(globalThis);

/** Waits until the page has nothing left to send or draw, and has heard the server's writes up to this one. */
export async function idle(sequence = 0) {
  while (!(await tableBridge.isIdle(sequence)) || document.querySelector("[aria-busy=true]")) await nextTask();
}

/** Unlike a timer, a message is never held back. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** Resolves once the browser has styled, laid out and painted what has changed. */
const painted = () => new Promise(requestAnimationFrame).then(nextTask);

/**
 * @param {string} selector
 * @returns {HTMLElement} The last match.
 */
function find(selector) {
  const found = /** @type {HTMLElement | undefined} */ ([...document.querySelectorAll(selector)].at(-1));
  if (found) return found;
  throw new Error(`Nothing matches ${selector}. ${document.querySelector("#notifications")?.textContent ?? ""}`);
}

/**
 * @param {string} selector
 * @param {number[]} [faces] The dice that the click will throw.
 */
export async function click(selector, faces = []) {
  tableBridge.scriptDice(faces);
  find(selector).click();
  await idle();
}

/** @param {Record<string, string | boolean>} fields Values for the open dialog, by the name of their control. */
export async function fill(fields) {
  for (const [name, value] of Object.entries(fields)) {
    const named = `.tercet.form [name="${name}"]`;
    const radio = document.querySelector(`${named}[type=radio][value="${value}"]`);
    const control = radio ?? find(named);
    Object.assign(control, radio || value === true ? { checked: true } : { value });
    control.dispatchEvent(new Event("change", { bubbles: true }));
    await idle();
  }
}

/** @param {string} typed */
export async function say(typed) {
  await ui.chat.processMessage(typed);
  await idle();
}

/** @returns {string} */
export const newestMessage = () => game.messages.contents.at(-1).id;

/**
 * Opens the roll dialog from a button on a sheet, and closes the sheet.
 * @param {string} actorId
 * @param {string} key
 */
export async function attempt(actorId, key) {
  const { sheet } = game.actors.get(actorId);
  await sheet.render({ force: true });
  await click(`.tercet.sheet [data-action=roll][data-key="${key}"]`);
  await sheet.close({ animate: false });
}

/**
 * Milliseconds from `act` to the end of the first frame that shows its result.
 * @param {() => unknown} act
 * @param {() => unknown} isShown
 */
async function timeUntil(act, isShown) {
  await idle();
  /** @type {Promise<void>} */
  const shown = new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`This never came true: ${isShown}`)), 30_000);
    const observer = new MutationObserver(() => {
      if (!isShown()) return;
      observer.disconnect();
      clearTimeout(timer);
      resolve();
    });
    observer.observe(find("#chat"), { subtree: true, childList: true, attributes: true });
  });
  const start = performance.now();
  await Promise.all([act(), shown]);
  await painted();
  const time = performance.now() - start;
  await idle();
  // A die that still moves draws frames without limit, and would slow whichever page is timed next.
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  return time;
}

/**
 * Times a rule set's macro, or with none a plain 4d6. The message is then deleted, so the log keeps its length.
 * @param {{ ruleSet: string, actorId: string, options: object }} [macro]
 */
export async function timeRoll(macro) {
  const log = find("#chat .chat-log");
  const last = log.lastElementChild;
  const actor = game.actors.get(macro?.actorId);
  const roll = macro
    ? () => game.system.api[macro.ruleSet].roll({ ...macro.options, actor })
    : () => new Roll("4d6").toMessage();
  // Work that the last roll put off would otherwise be charged to this one.
  await new Promise((resolve) => setTimeout(resolve, 60));
  // No critical, which would make some samples two throws and a write to the character.
  tableBridge.scriptDice([3, 3, 6, 1, 2, 4, 5]);
  const time = await timeUntil(roll, () => last?.nextElementSibling?.querySelector(".die"));
  await game.messages.get(log.lastElementChild?.getAttribute("data-message-id")).delete();
  await idle();
  return time;
}

/**
 * Times a click on a card, until the card offers the button that takes it back.
 * @param {string} button
 * @param {string} opposite
 */
export function timeClick(button, opposite) {
  if (document.querySelector(opposite)) throw new Error(`${opposite} is there before the click.`);
  const target = find(button);
  target.scrollIntoView({ block: "center" });
  return timeUntil(
    () => target.click(),
    () => document.querySelector(opposite),
  );
}

/** @type {Set<string>} */
const redrawn = new Set();

/** Starts noting the messages in the log whose DOM changes in any way. */
export function watchLog() {
  const observer = new MutationObserver((records) => {
    for (const node of records.flatMap(({ target, addedNodes }) => [target, ...addedNodes])) {
      const element = node.nodeType === node.ELEMENT_NODE ? /** @type {Element} */ (node) : node.parentElement;
      const id = element?.closest("[data-message-id]")?.getAttribute("data-message-id");
      if (id) redrawn.add(id);
    }
  });
  observer.observe(find("#chat .chat-log"), { subtree: true, childList: true, attributes: true, characterData: true });
  return document.querySelectorAll("#chat tercet-card").length;
}

/** Gives, and forgets, the messages redrawn so far. */
export function takeRedrawn() {
  const ids = [...redrawn];
  redrawn.clear();
  return ids;
}

/**
 * The id of the request at the head of a message's thread, or its own.
 * @param {string} id
 * @returns {string}
 */
export function requestOf(id) {
  const request = game.messages.get(id).system?.request;
  return request ? requestOf(request) : id;
}

/**
 * Opens and closes a sheet and a card's pop-out, taking each in turn from the lists.
 * @param {number} from
 * @param {number} to
 * @param {string[]} actorIds
 * @param {string[]} messageIds
 */
export async function openAndClose(from, to, actorIds, messageIds) {
  for (let round = from; round < to; round++) {
    const windows = [
      await game.actors.get(actorIds[round % actorIds.length]).sheet.render({ force: true }),
      await ui.chat.popOut(game.messages.get(messageIds[round % messageIds.length])),
    ];
    // A picture is a document of its own, and one that loaded only late in the run would pass for a leak.
    await Promise.all(
      [...document.querySelectorAll(".application img")].map((image) =>
        /** @type {HTMLImageElement} */ (image).decode(),
      ),
    );
    await painted();
    find(".tercet.sheet [data-action=roll]");
    find(".chat-popout .tercet.card");
    for (const window of windows) await window.close({ animate: false });
  }
  await idle();
}

/** @param {number[]} faces The next dice, in place of any that an earlier throw left over. */
export function replaceDice(faces) {
  tableBridge.scriptDice(faces);
}

let windowsOpened = 0;

/** Starts counting the windows that open. */
export function countWindows() {
  Hooks.on("renderApplicationV2", (/** @type {{ hasFrame: boolean }} */ app, /** @type {unknown[]} */ ...rest) => {
    if (app.hasFrame && Object(rest[2]).isFirstRender) windowsOpened++;
  });
}

export function fightSoFar() {
  /** @type {{ asks: object | null, result: { damage: unknown } }[]} */
  const cards = game.messages.contents.map((/** @type {{ system: object }} */ { system }) => system);
  return {
    round: Number(game.combat.round),
    windows: windowsOpened,
    messages: cards.length,
    attacks: cards.filter(({ asks }) => asks).length,
    hits: cards.filter(({ asks, result }) => !asks && result.damage).length,
  };
}

/**
 * The room that the messages after the first `count` take in the log, with the gaps between them.
 * @param {number} count
 */
export function logSince(count) {
  const boxes = [...document.querySelectorAll("#chat .chat-log > [data-message-id]")]
    .slice(count)
    .map((message) => message.getBoundingClientRect())
    .filter(({ height }) => height > 0);
  return { cards: boxes.length, height: Math.round((boxes.at(-1)?.bottom ?? 0) - (boxes[0]?.top ?? 0)) };
}

/** Waits for the redraws that a burst of changes puts off. */
async function quiet() {
  await idle();
  await new Promise((resolve) => setTimeout(resolve, 200));
  await idle();
}

/** Rests everyone, as the GM does from Party. */
export async function endEvening() {
  await click("#chat [data-action=openParty]");
  await click("#tercet-party [data-action=endEvening]");
  await click("#tercet-evening [type=submit]");
  await click("#tercet-party [data-action=close]");
  await quiet();
}

/**
 * Plays weekly evenings of 30 rolls that each earn an Edge, with a rest after each. The last of all is tonight's.
 * @param {string} actorId
 * @param {number} from
 * @param {number} to
 */
export async function playEvenings(actorId, from, to) {
  const actor = game.actors.get(actorId);
  const WEEK = 7 * 24 * 60 * 60 * 1000;
  let timestamp = 0;
  const dating = Hooks.on("preCreateChatMessage", (/** @type {{ updateSource(changes: object): void }} */ message) =>
    message.updateSource({ timestamp: timestamp++ }),
  );
  // Nothing here looks at pixels, which would be most of the cost.
  document.body.style.display = "none";
  for (let evening = from; evening < to; evening++) {
    // A page is loaded anew each week, and so never has a whole campaign on screen.
    find("#chat .chat-log").replaceChildren();
    timestamp = Date.now() - (99 - evening) * WEEK;
    for (let roll = 0; roll < 30; roll++) {
      tableBridge.scriptDice([6, 6]);
      await game.system.api.action.roll({ actor, dots: 2, outcomes: [{ name: "Listen", kind: "benefit" }] });
    }
    await endEvening();
  }
  Hooks.off("preCreateChatMessage", dating);
  const source = actor.toObject();
  return {
    bytes: new Blob([JSON.stringify(source)]).size,
    receipts: Object.keys(source.system.receipts).length,
    messages: Number(game.messages.size),
  };
}

/** @param {string} actorId */
export async function drawSheet(actorId) {
  await game.actors.get(actorId).sheet.render({ force: true });
  await quiet();
}

export async function typeLetter() {
  const control = find(".tercet.form [name=label]");
  Object.assign(control, { value: "a" }).dispatchEvent(new Event("input", { bubbles: true }));
  await quiet();
}

export async function beginFight() {
  await game.combat.startCombat();
  await click("#chat [data-action=openFoes]");
  await quiet();
  find("#combat .tercet-turn");
}

/**
 * @param {string} actorId
 * @param {string} name
 */
export async function rename(actorId, name) {
  await game.actors.get(actorId).update({ name });
  await quiet();
}

/**
 * @param {string} ruleSet
 * @param {string} actorId
 * @param {object} options
 */
export async function rollFor(ruleSet, actorId, options) {
  tableBridge.scriptDice([3, 3, 5, 1, 2, 4]);
  await game.system.api[ruleSet].roll({ ...options, actor: game.actors.get(actorId) });
  await quiet();
}

export async function flushLog() {
  const messages = Number(game.messages.size);
  let renders = 0;
  Hooks.on("renderCombatTracker", () => renders++);
  await game.messages.documentClass.deleteDocuments([...game.messages.keys()]);
  await quiet();
  return { messages, renders };
}

export const mostReceipts = () =>
  Math.max(
    ...game.actors.map(
      (/** @type {{ system: { receipts: object } }} */ { system }) => Object.keys(system.receipts).length,
    ),
  );
