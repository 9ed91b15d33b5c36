import { attempt, WREN } from "../action/steps.js";
import { card, configure, dialog, macro, openSheet, press, valueOf, warning, writeText } from "../support/play.js";
import { expect, test } from "../support/table.js";

const NEWER = "saved by a newer release";

const actorId = (page) => page.evaluate((name) => game.actors.getName(name).id, WREN);

test("S27 a world saved in a newer format gets a warning, and no click or edit rewrites it", async ({ table }) => {
  const wren = await table.join("player1");
  await macro(wren, "action", { actor: WREN, dots: 2, outcomes: [{ name: "Climb", kind: "benefit" }], faces: [2, 6] });
  const value = JSON.stringify({ format: 99, unfinished: false, relock: [] });
  const _id = await wren.evaluate(
    () => game.settings.storage.get("world").find(({ key }) => key === "tercet.format").id,
  );
  table.write({ action: "update", type: "Setting", data: [{ _id, value }] });
  await table.settle();
  const before = table.writes.length;

  await table.reload(wren);
  const gm = await table.join("gm");
  for (const page of [wren, gm]) await expect(warning(page)).toContainText(NEWER);

  const attempts = {
    card: () => press(card(wren), "Die showing 6"),
    async sheet() {
      const sheet = await openSheet(wren, WREN);
      await press(sheet, "Notes");
      await writeText(sheet, "Notes", "Overwritten");
      await press(sheet, "Play");
    },
    async roll() {
      await attempt(wren, WREN, "Assault", "Take the knife");
      await dialog(wren).locator("[type=submit]").click();
    },
    item: () => wren.evaluate(async (name) => void (await game.actors.getName(name).items.contents[0].delete()), WREN),
    message: () => wren.evaluate(async () => void (await game.messages.contents[0].delete())),
  };
  for (const [name, run] of Object.entries(attempts)) {
    await wren.evaluate(() => ui.notifications.clear());
    await run();
    await expect(wren.locator("#notifications"), name).toContainText(NEWER);
  }
  await configure(gm, "dramaDice", 3);
  await configure(gm, "welcomed", false);
  await table.settle();
  expect(table.writes.slice(before)).toEqual([]);
});

test("S27 one newer document is left as it is, and the rest of its world plays", async ({ table }) => {
  const gm = await table.join("gm");
  const _id = await actorId(gm);
  table.write({ action: "update", type: "Actor", data: [{ _id, system: { format: 99, luck: 3 } }] });
  await table.settle();
  const before = table.writes.length;
  await gm.evaluate(async (id) => {
    const actor = game.actors.get(id);
    await actor.update({ "system.stress.value": 2 });
    await actor.items.contents[0].update({ name: "Renamed" });
    await actor.createEmbeddedDocuments("Item", [{ name: "Rope", type: "actionGear" }]);
    await actor.clone({}, { save: true });
  }, _id);
  await expect(warning(gm)).toContainText(NEWER);
  expect(table.writes.slice(before)).toEqual([]);

  await gm.evaluate(async () => void (await game.actors.getName("Osric Vane").update({ "system.stress.value": 2 })));
  expect(await valueOf(gm, "Osric Vane", "stress.value")).toBe(2);
});
