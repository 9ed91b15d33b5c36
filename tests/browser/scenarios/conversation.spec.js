// A proposal and its stakes under the scenarios of a real table, in each game.
import { button, cardOn, dialog, press, submit, toolbar, warning } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { closeSheets, GAMES, newestId } from "./games.js";

async function propose(table, page, game, label = "Slip past the keeper") {
  await game.open(page, game.one);
  await dialog(page).getByLabel("What you try").fill(label);
  await press(dialog(page), "Ask the GM");
  const id = await newestId(table, page);
  await closeSheets(page);
  return id;
}

const messageCount = (page) => page.evaluate(() => game.messages.size);

for (const game of GAMES) {
  test(`${game.name}: a proposal outlasts a reload with no GM there, stays text, and is not a bystander's to touch`, async ({
    table,
  }) => {
    const [page, other] = [await table.join("player1"), await table.join("player2")];
    const id = await propose(table, page, game, "<img src=x> [[1d6]]");
    await table.reload(page);
    await expect(cardOn(other, id).locator(".title")).toHaveText("<img src=x> [[1d6]]");
    await expect(button(cardOn(other, id), /Withdraw|Set the stakes/)).toHaveCount(0);
    await press(cardOn(page, id), "Withdraw");
    const gm = await table.join("gm");
    await expect(toolbar(gm)).toContainText("Waiting for me: 0");
    await press(cardOn(page, id), "Try after all");
    await expect(toolbar(gm)).toContainText("Waiting for me: 1");
  });

  test(`${game.name}: two GMs who set the stakes at one moment leave one set to roll on`, async ({ table }) => {
    const [gm, second, page] = [await table.join("gm"), await table.join("gm2"), await table.join("player1")];
    const id = await propose(table, page, game);
    for (const each of [gm, second]) await press(cardOn(each, id), "Set the stakes");
    await table.together(async () => {
      for (const each of [gm, second]) await dialog(each).locator("[type=submit]").click();
    });
    await expect(button(cardOn(page, id), "Choose how…")).toHaveCount(1);
    await expect(toolbar(page)).toContainText("Waiting for me: 1");
    await expect(page.locator("#chat")).toContainText("The stakes were set twice");
    await expect(button(page.locator("#chat"), /^(Choose how…|Answer as)/)).toHaveCount(1);
  });

  test(`${game.name}: stakes cannot change under dice that have fallen, and a deleted proposal leaves its roll`, async ({
    table,
  }) => {
    const [gm, page] = [await table.join("gm"), await table.join("player1")];
    const id = await propose(table, page, game);
    await press(cardOn(gm, id), "Set the stakes");
    await submit(gm);
    await press(cardOn(gm, id), "Change the stakes");
    await press(cardOn(page, id), "Choose how…");
    await submit(page);
    await dialog(gm).locator("[type=submit]").click();
    await expect(warning(gm)).toContainText("The dice have fallen");
    await expect(button(cardOn(page, id), "Withdraw")).toHaveCount(0);

    await gm.evaluate(
      (id) =>
        globalThis.game.messages
          .get(id)
          .delete()
          .then(() => undefined),
      id,
    );
    await table.settle();
    await expect(page.locator("#chat .die:visible").first()).toBeVisible();
    await expect(page.locator("#chat")).not.toContainText("does not count");
    expect(await messageCount(page)).toBe(2);
  });

  test(`${game.name}: a proposal in the name of another player's character asks nothing of the GM`, async ({
    table,
  }) => {
    const [gm, page] = [await table.join("gm"), await table.join("player1")];
    await page.evaluate(
      async ([type, name]) => {
        const actor = { uuid: globalThis.game.actors.getName(name).uuid, name };
        await ChatMessage.create({ type, system: { label: "Jump off the roof", actor } });
      },
      [`${game.id}Proposal`, game.two],
    );
    const forged = cardOn(gm, await newestId(table, gm));
    await expect(forged.locator(".warning")).toBeVisible();
    await expect(button(forged, "Set the stakes")).toHaveCount(0);
    await expect(toolbar(gm)).toContainText("Waiting for me: 0");
  });
}
