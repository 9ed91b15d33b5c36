import { control } from "../support/play.js";
import { actorsOn, prefixOf, worldOn } from "./checks.js";
import { click, SUBMIT } from "./hands.js";
import { finishPurchases } from "./purchases.js";

/** All that cards and purchases have left on the actors, each with the button that takes it back. */
function tracesIn({ actors, messages }) {
  const cards = Object.values(messages);
  const undo = (uuid, key = "") => `${control("undo")}[data-uuid="${uuid}"]${key}`;
  return Object.entries(actors).flatMap(([uuid, { system, items }]) => [
    ...Object.keys(system.purchases).map((key) => ({ key, uuid, buttons: [[control("refund", key)]] })),
    ...Object.keys(system.receipts).map((key) => ({
      key,
      buttons: cards
        .filter((card) => key.startsWith(prefixOf(card)))
        .map((card) => [undo(uuid, `[data-key="${key.slice(prefixOf(card).length)}"]`), card._id]),
    })),
    ...items
      .filter(({ _id }) => _id in messages)
      .map(({ _id }) => ({
        key: _id,
        buttons: [[undo(uuid, ":is([data-key=wound], [data-key=ware], [data-key=item])"), _id]],
      })),
  ]);
}

/** Clicks the first of these buttons that this user has. A card is drawn afresh, as the log may have dropped it. */
async function clickOne({ uuid, buttons }) {
  for (const [selector, id] of buttons) {
    const sheet = uuid && fromUuidSync(uuid).sheet;
    const scope = sheet ? (await sheet.render({ force: true })).element : await game.messages.get(id).renderHTML();
    if (!sheet) document.body.append(scope);
    const isOnThisCard = (button) => sheet || button.closest("tercet-card").dataset.card === id;
    const button = [...scope.querySelectorAll(`${selector}:not([aria-disabled])`)].find(isOnThisCard);
    button?.click();
    if (!sheet) scope.remove();
    if (button) return true;
  }
  return false;
}

/** Undoes every effect and refunds every purchase, newest first, by their buttons. Gives how many there were. */
export async function undoEverything(table, pages) {
  const [gm] = pages;
  for (const [uuid, { system }] of Object.entries(await actorsOn(gm))) {
    if (Object.keys(system.purchases).length) await finishPurchases(table, gm, uuid);
  }
  const history = table.writes.filter(({ type }) => type !== "ChatMessage").map(({ data }) => JSON.stringify(data));
  const when = ({ key }) => history.findLastIndex((write) => write.includes(`"${key}"`));
  // One write may hold several receipts, of which the last is the newest.
  const traces = tracesIn(await worldOn(gm)).reverse();
  for (const trace of traces.sort((a, b) => when(b) - when(a))) {
    for (const page of pages) if (await page.evaluate(clickOne, trace)) break;
    await table.settle();
    // A refund that would pass the cap asks first.
    if (trace.uuid && (await click(gm, SUBMIT))) await table.settle();
  }
  return traces.length;
}

/**
 * The actors, less the differences that mean nothing: a 0 that was once missing, times of change, and the places that
 * are kept for undone Harms in case they are applied again.
 */
export async function charactersOn(page) {
  const actors = await actorsOn(page);
  const meant = (key, value) => (key === "_stats" || key === "harmOrder" || value === 0 ? undefined : value);
  return JSON.parse(JSON.stringify(actors, meant));
}
