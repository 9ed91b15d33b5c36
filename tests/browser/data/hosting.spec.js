// Ways in which Foundry may hold a sheet or an actor that ordinary play on the Table does not reach.
import { WREN } from "../action/steps.js";
import { dialog, expectValue, openSheet, press } from "../support/play.js";
import { expect, test } from "../support/table.js";

test("a sheet works after it is moved into another browser window, as v14 can do", async ({ table }) => {
  const wren = await table.join("player1");
  await openSheet(wren, WREN);
  const opened = wren.waitForEvent("popup");
  await wren.evaluate(() => open("", "", "popup").document.body.append(document.querySelector(".tercet-window")));
  const detached = await opened;
  await detached.getByLabel("Notes").fill("Seen from afar");
  await detached.keyboard.press("Tab");
  await expectValue(wren, WREN, "notes").toBe("Seen from afar");
  await press(detached, /^Assault /);
  await expect(dialog(wren)).toBeVisible();
});

test("an unlinked token clears and folds the receipts that it inherits, and its actor keeps them @v13", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const found = await gm.evaluate(async (name) => {
    const base = game.actors.getName(name);
    await base.system.save(
      base.system.recording({ "deletedCard-hit": { label: "Hit", changes: { stress: 2 } } }),
      base.system.marking({ kind: "harm", name: "Cut", tag: "body", value: 1 }),
    );
    const scene = await Scene.create({ name: "Quay", tokens: [{ name, actorId: base.id, actorLink: false }] });
    const { actor } = scene.tokens.contents[0];
    await actor.system.save(actor.system.clearing(actor.system.harms[0].key));
    await actor.system.save(actor.system.renewing({}));
    return [actor, base].map(({ system }) => ({ harms: system.harms.length, stress: system.stress.value }));
  }, WREN);
  expect(found).toEqual([
    { harms: 0, stress: 2 },
    { harms: 1, stress: 2 },
  ]);
});
