// A proposal and its stakes under the scenarios of a real table, in each game.
import { button, cardOn, dialog, openTab, press, showTo, submit, toolbar, warning } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { closeSheets, GAMES, newestId } from "./games.js";

const TRIED = "Slip past the keeper";

async function draft(page, game, label = TRIED) {
  await game.open(page, game.one);
  await dialog(page).getByLabel("What you try").fill(label);
}

async function send(table, page) {
  await press(dialog(page), "Ask the GM");
  await dialog(page).waitFor({ state: "hidden" });
  const id = await newestId(table, page);
  await closeSheets(page);
  return id;
}

async function propose(table, page, game, label) {
  await draft(page, game, label);
  return send(table, page);
}

async function setStakes(gm, id) {
  await press(cardOn(gm, id), "Set the stakes");
  await submit(gm);
}

const messageCount = (page) => page.evaluate(() => game.messages.size);

for (const game of GAMES) {
  test(`S2 S10 S22 ${game.name}: a proposal outlasts a reload with no GM there, stays text, and is not a bystander's to touch`, async ({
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

  test(`S3 ${game.name}: two GMs who set the stakes at one moment leave one set to roll on`, async ({ table }) => {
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

  test(`S15 S36 ${game.name}: stakes cannot change under dice that have fallen, and a deleted proposal leaves its roll`, async ({
    table,
  }) => {
    const [gm, page] = [await table.join("gm"), await table.join("player1")];
    const id = await propose(table, page, game);
    await setStakes(gm, id);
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

  test(`S7 ${game.name}: a proposal in the name of another player's character asks nothing of the GM`, async ({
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

  test(`S5 ${game.name}: under lag, a double click asks once, sets the stakes once and rolls once`, async ({
    table,
  }) => {
    const [gm, page] = [await table.join("gm"), await table.join("player1")];
    const twice = (control) => table.together(() => control.dblclick());
    await draft(page, game);
    table.setLag(400);
    await twice(button(dialog(page), "Ask the GM"));
    expect(await messageCount(gm)).toBe(1);
    const id = await newestId(table, gm);
    await closeSheets(page);
    await press(cardOn(gm, id), "Set the stakes");
    await twice(dialog(gm).locator("[type=submit]"));
    expect(await messageCount(gm)).toBe(2);
    await twice(button(cardOn(page, id), /^Roll\b/).first());
    expect(await messageCount(gm)).toBe(3);
  });

  test(`S9 S19 ${game.name}: a conversation goes on in a pop-out, and Escape sets no stakes`, async ({ table }) => {
    const [gm, page] = [await table.join("gm"), await table.join("player1")];
    const id = await propose(table, page, game);
    await press(page.locator(`#chat [data-message-id="${id}"]`), "Pop out message");
    const poppedOut = page.locator(`.chat-popout tercet-card[data-card="${id}"]`);
    await press(cardOn(gm, id), "Set the stakes");
    await dialog(gm).waitFor();
    await gm.keyboard.press("Escape");
    await expect(dialog(gm)).toHaveCount(0);
    expect(await messageCount(gm)).toBe(1);
    await openTab(page, "Actors");
    await setStakes(gm, id);
    const notified = page.locator(`#chat-notifications tercet-card:not([hidden])`);
    await expect(button(notified, "Choose how…").first()).toBeVisible();
    await press(poppedOut, "Choose how…");
    await game.roll(table, page);
    for (const copy of [poppedOut, cardOn(gm, id)]) await expect(copy.locator(".die").first()).toBeVisible();
  });

  test(`S15 ${game.name}: a proposal whose character is deleted stays readable, and waits for no one`, async ({
    table,
  }) => {
    const [gm, page] = [await table.join("gm"), await table.join("player1")];
    const [answered, waiting] = [await propose(table, page, game), await propose(table, page, game, "Run for it")];
    await setStakes(gm, answered);
    await gm.evaluate(async (name) => void (await globalThis.game.actors.getName(name).delete()), game.one);
    await table.settle();
    for (const each of [gm, page]) {
      await expect(cardOn(each, answered)).toContainText(TRIED);
      for (const id of [answered, waiting])
        await expect(cardOn(each, id)).toContainText(`${game.one} is no longer in this world.`);
      await expect(toolbar(each)).toContainText("Waiting for me: 0");
    }
    await expect(button(cardOn(gm, waiting), "Set the stakes")).toHaveCount(0);
  });

  test(`S17 ${game.name}: nothing of a private proposal, its stakes or its roll reaches another player`, async ({
    table,
  }) => {
    const [gm, page, other] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
    await draft(page, game);
    await showTo(page, "gm");
    const id = await send(table, page);
    await setStakes(gm, id);
    await press(cardOn(page, id), "Choose how…");
    await game.roll(table, page);
    await expect(cardOn(gm, id).locator(".die").first()).toBeVisible();
    expect(await other.locator("body").innerHTML()).not.toMatch(new RegExp(`${TRIED}|data-face|Die showing`));
  });

  for (const saved of [false, true]) {
    test(`S28 ${game.name}: a connection lost ${saved ? "after" : "before"} each is saved gives one proposal and one set of stakes`, async ({
      table,
    }) => {
      const [gm, page] = [await table.join("gm"), await table.join("player1")];
      table.expectError(/connection/i);
      async function cutOff(control) {
        table.dropNext({ saved });
        await control.click();
        await expect(control.page().locator("#notifications")).toContainText("That did not go through");
        await table.settle();
      }
      await draft(page, game);
      await cutOff(button(dialog(page), "Ask the GM"));
      const id = await send(table, page);
      await press(cardOn(gm, id), "Set the stakes");
      await cutOff(dialog(gm).locator("[type=submit]"));
      await submit(gm);
      await expect(cardOn(page, id)).toContainText(TRIED);
      await expect(button(cardOn(page, id), "Choose how…")).toHaveCount(1);
      expect(await messageCount(page)).toBe(2);
    });
  }

  test(`S33 ${game.name}: stakes ask nothing of a player who withdrew while they were being written`, async ({
    table,
  }) => {
    const [gm, page] = [await table.join("gm"), await table.join("player1")];
    const id = await propose(table, page, game);
    await press(cardOn(gm, id), "Set the stakes");
    await press(cardOn(page, id), "Withdraw");
    await table.settle();
    await dialog(gm).locator("[type=submit]").click();
    await table.settle();
    await expect(button(cardOn(page, id), "Choose how…")).toHaveCount(0);
    await expect(toolbar(page)).toContainText("Waiting for me: 0");
  });
}
