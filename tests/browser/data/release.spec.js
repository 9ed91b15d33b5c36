import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { packageSystem, unpackSystem } from "../../../tools/package.js";
import * as action from "../action/steps.js";
import * as doubles from "../doubles/steps.js";
import { card, closeWindow, dialog, submit } from "../support/play.js";
import { expect, test } from "../support/table.js";
import * as task from "../task/steps.js";

test.use({
  async system({}, use) {
    const out = fs.mkdtempSync(path.join(os.tmpdir(), "tercet-release-"));
    const { zip } = await packageSystem({ out, repository: "https://github.com/example/tercet" });
    await use(await unpackSystem(zip, path.join(out, "systems/tercet")));
    fs.rmSync(out, { recursive: true });
  },
  seed: {},
});

test("the release zip, unpacked elsewhere, sets up a new world and plays all three rule sets @v13", async ({
  table,
}) => {
  const gm = await table.join("gm");
  expect(await gm.evaluate(() => game.system.download)).toMatch(/\/releases\/download\/v[\d.]+\/tercet\.zip$/);
  await expect(dialog(gm)).toContainText("Doubles");
  await submit(gm);

  let sheet = await action.attempt(gm, action.WREN, "Assault", "Take the knife");
  await expect(sheet.locator(".portrait img")).not.toHaveJSProperty("naturalWidth", 0);
  await action.settle(await action.roll(table, gm, [2, 6]));
  await expect(action.outcome(card(gm), "Take the knife")).toContainText("Success");
  await expect(card(gm).locator(".card")).toHaveCSS("display", "flex");
  await closeWindow(sheet);

  sheet = await task.attempt(gm, task.JUNO, "Roll", "Hard");
  await expect(task.verdict(await task.roll(table, gm, [5, 4, 4, 3, 1, 2, 1, 2, 1, 2]))).toContainText("Success");
  await closeWindow(sheet);

  await doubles.attempt(gm, doubles.TOBIN, "Physique");
  await expect(doubles.verdict(await doubles.roll(table, gm, [5, 5, 1]))).toContainText("Success");
});
