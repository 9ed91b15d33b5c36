// Ways in which Foundry may hold a sheet or an actor that ordinary play on the Table does not reach.
import { WREN } from "../action/steps.js";
import {
  arrange,
  closeWindow,
  dialog,
  expectValue,
  newSheet,
  openParty,
  openSheet,
  press,
  submit,
} from "../support/play.js";
import { expect, test } from "../support/table.js";

test("a sheet works after it is moved into another browser window, as v14 can do", async ({ table }) => {
  const wren = await table.join("player1");
  await openSheet(wren, WREN);
  const opened = wren.waitForEvent("popup");
  await wren.evaluate(() => open("", "", "popup").document.body.append(document.querySelector(".tercet-window")));
  const detached = await opened;
  await detached.getByLabel("Edge", { exact: true }).fill("4");
  await detached.keyboard.press("Tab");
  await expectValue(wren, WREN, "edge.value").toBe(4);
  await press(detached, /^Assault /);
  await expect(dialog(wren)).toBeVisible();
});

test("an unlinked token clears and folds the receipts that it inherits, and its actor keeps them @v13", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await arrange(gm, WREN, {
    "system.receipts": {
      "deletedCard-hit": { label: "Hit", changes: [{ counter: "stress", by: 2, after: 2 }] },
      byHand: { label: "Cut", mark: { kind: "harm", name: "Cut", tag: "body", value: 1 } },
    },
  });
  const sheet = await newSheet(gm, () =>
    gm.evaluate(async (name) => {
      const tokens = [{ name, actorId: game.actors.getName(name).id, actorLink: false }];
      const scene = await Scene.create({ name: "Quay", active: true, tokens });
      await scene.tokens.contents[0].actor.sheet.render({ force: true });
    }, WREN),
  );
  await press(sheet, "Treat Cut");
  await closeWindow(sheet);
  await press((await openParty(gm)).getByRole("region", { name: "Action" }), "New episode");
  await dialog(gm).getByLabel("Clear all Stress").uncheck();
  await submit(gm);

  const found = await gm.evaluate(() => {
    const [{ actor, baseActor }] = game.scenes.current.tokens.contents;
    return [actor, baseActor].map(({ system }) => ({ harms: system.harms.length, stress: system.stress.value }));
  });
  expect(found).toEqual([
    { harms: 0, stress: 2 },
    { harms: 1, stress: 2 },
  ]);
});
