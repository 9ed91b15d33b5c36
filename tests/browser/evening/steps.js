// Steps of the start and the end of an evening.
import { closeWindow, dialog, openParty, press } from "../support/play.js";

/** A world whose GM has answered the welcome, and that has no characters yet. */
export const EMPTY_WORLD = {
  Setting: [
    { key: "tercet.welcomed", value: true },
    { key: "tercet.format", value: { format: 2 } },
  ],
};

export const choice = (page) => page.locator("#tercet-choice .tercet.page");

/** Presses a button in Party, or in its part for one game, and closes Party. Gives the dialog that it opened. */
export async function fromParty(gm, name, game) {
  await openParty(gm);
  const party = gm.locator("#tercet-party .tercet.page");
  await press(game ? party.getByRole("region", { name: game }) : party, name);
  await dialog(gm).waitFor();
  await gm.evaluate(() => void foundry.applications.instances.get("tercet-party").close({ animate: false }));
  return dialog(gm);
}

export async function paste(gm, game, text) {
  const form = await fromParty(gm, "Paste extras", game);
  await form.getByLabel("Rows from a spreadsheet").fill(text);
  return form;
}

/** Opens the dialog that gives an Item away, with its receiver picked. */
export async function offer(sheet, item, receiver) {
  await press(sheet, `More about ${item}`, "Give");
  await dialog(sheet.page()).getByLabel(`Who gets ${item}`).selectOption({ label: receiver });
}

/** The names of the actors who have an Item of this name, once for each that they have. */
export const holdersOf = (page, item) =>
  page.evaluate(
    (item) =>
      game.actors.contents.flatMap((actor) => actor.items.filter(({ name }) => name === item).map(() => actor.name)),
    item,
  );

/** Posts an Item of the compendium as loot, from its sheet. */
export async function postLoot(gm, name) {
  const id = await gm.evaluate(async (name) => {
    const item = (await game.packs.get("tercet.items").getDocuments()).find((each) => each.name === name);
    return (await item.sheet.render({ force: true })).id;
  }, name);
  const sheet = gm.locator(`[id="${id}"] .tercet.sheet`);
  await press(sheet, "Post as loot");
  await closeWindow(sheet);
}

export const addGoal = (gm, actor, key, name, award) =>
  gm.evaluate(
    async ([actor, key, goal]) => void (await game.actors.getName(actor).update({ [`system.goals.${key}`]: goal })),
    [actor, key, { name, award }],
  );

/** Writes the latest evening's page. Gives its text, as the journal shows it. */
export async function writePage(gm, readers) {
  await press(gm.locator("#chat .tercet.toolbar"), "Recap");
  await dialog(gm).getByLabel("For", { exact: true }).selectOption(readers);
  await press(dialog(gm), "Write a journal page");
  const page = gm.locator(".journal-sheet .journal-page-content").last();
  await page.waitFor();
  return page;
}
