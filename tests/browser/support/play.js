// What a person does at the Table, as steps that the tests share.
import { expect, tableOf } from "./table.js";

/** The attribute that names what a control does. */
export const ACTION_ATTRIBUTE = "data-action";

/** The selector of a dialog, which holds its fields and its submit button. */
export const DIALOG = ".tercet.form";

/** The selector of the controls that do this action, or of the one with this key. */
export const control = (action, key) => `[${ACTION_ATTRIBUTE}="${action}"]${key ? `[data-key="${key}"]` : ""}`;

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });

/** Those of these controls that are not busy with an earlier click. */
export const whenIdle = (controls) => controls.and(controls.page().locator(":not([aria-busy])"));

/** Clicks buttons by name, one after another. Like a person, it waits while one shows as busy. */
export async function press(scope, ...names) {
  for (const name of names) await whenIdle(button(scope, name)).click();
}

export const openTab = (page, name) => press(page.locator("#sidebar-tabs"), name);

/** Pages that may be Foundry's, whose sidebar is not the Table's. */
export const unknownSidebar = new WeakSet();

/** The body of the sheet in this window. It stays the same sheet when others open. */
const sheetIn = (page, windowId) => page.locator(`[id="${windowId}"] .tercet.sheet`);

/** Opens an actor's sheet from the directory, and goes back to the chat log. */
export async function openSheet(page, name) {
  if (unknownSidebar.has(page)) {
    await page.evaluate(async (name) => void (await game.actors.getName(name).sheet.render({ force: true })), name);
  } else {
    await openTab(page, "Actors");
    await press(page.locator("#actors"), name);
    await openTab(page, "Chat");
  }
  const windowId = await page.evaluate(
    (name) => game.actors.find((actor) => actor.name === name && actor.visible).sheet.id,
    name,
  );
  const sheet = sheetIn(page, windowId);
  await sheet.waitFor();
  return sheet;
}

/** Waits for the sheet that `open` brings up, and gives it. */
export async function newSheet(page, open) {
  const windows = page.locator(".tercet-window:has(.tercet.sheet)");
  const windowIds = () => windows.evaluateAll((all) => all.map(({ id }) => id));
  const before = await windowIds();
  await open();
  const added = async () => (await windowIds()).filter((id) => !before.includes(id));
  await expect.poll(added, "the windows of new sheets").toHaveLength(1);
  return sheetIn(page, (await added())[0]);
}

export const closeWindow = (inside) =>
  press(inside.locator("xpath=ancestor::*[contains(@class,'tercet-window')]"), /^Close/);

/** The one open dialog. With two open, a step on it fails, where "the last" might be either. */
export const dialog = (page) => page.locator(DIALOG);

/** Submits the open dialog, and waits for it to close and for what it wrote to be drawn on every page. */
export async function submit(page) {
  const open = await dialog(page).elementHandle();
  await dialog(page).locator("[type=submit]").click();
  await open.waitForElementState("hidden");
  await tableOf(page)?.settle();
}

/** Adds a row to the list in the open dialog, and waits for it, so that the last row is the new one. */
export async function addEntry(page) {
  const names = dialog(page).getByRole("textbox");
  await names.first().waitFor();
  const before = await names.count();
  await press(dialog(page), "Add an entry");
  await expect.poll(() => names.count()).toBeGreaterThan(before);
}

export const toolbar = (page) => page.locator("#chat .tercet.toolbar");

/** An answer that is shown inside another card leaves a hidden one in its own message. */
const CARDS = "#chat tercet-card:not([hidden])";

/** The body of the log's card at this index, where an answer comes after the card that holds it. -1 is the newest so far, so settle before looking for a new one. */
export const card = (page, index = -1) => page.locator(CARDS).nth(index);

/** A card in a page's log, by its id. It stays the same card when others follow. */
export const cardOn = (page, id) => page.locator(`${CARDS}[data-card="${id}"]`);

/** The same card, in this page's log. */
export const sameCard = async (page, onCard) => cardOn(page, await onCard.getAttribute("data-card"));

/** The card that is now at this index of the log, held on to. */
export const pinned = (page, index = -1) => sameCard(page, card(page, index));

export async function newest(table, page) {
  await table.settle();
  return pinned(page);
}

export async function unfold(scope, text = "Working and more") {
  // A card's own fold comes before that of an answer inside it.
  const summary = scope.locator("summary", { hasText: text }).first();
  if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.click();
}

/** Picks who sees the roll, in the open dialog. */
export async function showTo(page, mode) {
  await unfold(dialog(page), "dice by hand");
  await dialog(page).getByLabel("Who sees it").selectOption(mode);
}

/** The latest warning so far. Assert on its text, which waits for the one that is meant. */
export const warning = (page) => page.locator("#notifications .notification.warning").last();

/** Reads a prepared value under an actor's `system`. */
export const valueOf = (page, name, path) =>
  page.evaluate(([name, path]) => foundry.utils.getProperty(game.actors.getName(name).system, path), [name, path]);

export const expectValue = (page, name, path) => expect.poll(() => valueOf(page, name, path));

/** Sets the scene by changing an actor, as a macro would. */
export const arrange = (page, name, changes) =>
  page.evaluate(async ([name, changes]) => void (await game.actors.getName(name).update(changes)), [name, changes]);

/** The part of an Active Effect's source that adds to a score, as this page's generation stores it. */
export async function adding(page, path, by) {
  const change = { key: `system.${path}`, value: String(by) };
  const modern = await page.evaluate(() => game.release.generation >= 14);
  return modern ? { system: { changes: [{ ...change, type: "add" }] } } : { changes: [{ ...change, mode: 2 }] };
}

/** Gives an actor an Active Effect that adds to a score. */
export async function affect(page, actor, name, path, by) {
  await page.evaluate(
    async ([actor, effect]) =>
      void (await game.actors.getName(actor).createEmbeddedDocuments("ActiveEffect", [effect])),
    [actor, { name, ...(await adding(page, path, by)) }],
  );
}

/** Calls a rule set's roll macro. An `actor` is given by name. Gives the message's id. */
export const macro = (page, ruleSet, options) =>
  page.evaluate(
    async ([ruleSet, options]) => {
      const actor = options.actor && game.actors.getName(options.actor);
      return (await game.system.api[ruleSet].roll({ ...options, actor }))?.id;
    },
    [ruleSet, options],
  );

/** Counts the clicks on a page from now on. Gives a function that reads the count. */
export async function countClicks(page) {
  await page.evaluate(() => {
    if (globalThis.clicks === undefined) {
      // A click on a label brings a second one, on its control, which no one made.
      document.addEventListener("pointerdown", () => globalThis.clicks++, true);
      // Picking from a list is two clicks to a person, and none to the test runner.
      document.addEventListener("change", ({ target }) => target.matches("select") && (globalThis.clicks += 2), true);
    }
    globalThis.clicks = 0;
  });
  return () => page.evaluate(() => globalThis.clicks);
}

/** Opens Foundry's settings window, or with `menu` one of the windows that its buttons lead to. */
export async function openSettings(page, menu) {
  await openTab(page, "Settings");
  await press(page.locator("#settings"), /settings/i);
  await openTab(page, "Chat");
  if (menu) await press(page, menu);
}

/** Sets the scene by changing one of the system's settings, as a macro would. */
export const configure = (page, key, value) =>
  page.evaluate(async ([key, value]) => void (await game.settings.set("tercet", key, value)), [key, value]);

export async function openParty(gm) {
  await press(toolbar(gm), "Party");
  return gm.locator(".tercet.page", { has: gm.locator(".glance, .panel") });
}

/** Opens the editor of a sheet's "Notes", "Description" or "GM's notes", on whichever tab is shown. Gives its text box. */
export async function editText(sheet, name) {
  const section = sheet.getByRole("region", { name, exact: true });
  // Foundry shows this button only under the pointer.
  await section.locator("prose-mirror").hover();
  await section.locator("prose-mirror button.toggle").click();
  return section.locator(".ProseMirror");
}

export async function writeText(sheet, name, text) {
  await (await editText(sheet, name)).fill(text);
  await sheet.page().keyboard.press("Control+s");
}

/** Downloads the latest evening's recap as Markdown, and closes its window. */
export async function downloadRecap(page, { withDice = false } = {}) {
  await press(toolbar(page), "Recap");
  const recap = page.locator("#tercet-recap");
  await recap.getByLabel("With every die").setChecked(withDice);
  const [download] = await Promise.all([page.waitForEvent("download"), press(recap, "Download Markdown")]);
  // A player has nothing else to do there, so their window closes by itself.
  if (await page.evaluate(() => game.user.isGM)) await press(recap, /^Close/);
  return download;
}
