import fs from "node:fs";
import * as action from "../action/steps.js";
import {
  affect,
  arrange,
  button,
  card,
  cardOn,
  closeWindow,
  dialog,
  expectValue,
  macro,
  openSettings,
  openSheet,
  press,
  submit,
  toolbar,
  unfold,
  warning,
  writeText,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import * as task from "../task/steps.js";
import { ACTION, applyButton, DOUBLES, facesOn, GAMES, TASK } from "./games.js";

const cards = (page) => page.locator("#chat tercet-card");
const bonus = (page) => dialog(page).getByLabel("Other dice", { exact: true });
const count = (page) => dialog(page).locator(".count").first();

/** A counter that is typed on each sheet. */
const COUNTER = {
  action: ["Edge", "edge.value"],
  task: ["Core Dice left", "core.value"],
  doubles: ["Health", "health.value"],
};

const NAMES = [
  `"Q" O'Neil, Jr.`,
  "<img src=x onerror=alert(1)>",
  "[[1d6]] @UUID[Actor.x]{y} {name}",
  "🎲 山田 مرحبا",
  "W".repeat(200),
];

for (const game of GAMES) {
  const { name, one, two } = game;
  const [counter, path] = COUNTER[game.id];

  test(`S19 ${name}: cancelling costs nothing, Enter rolls once, and Enter on a sheet fires no button`, async ({
    table,
  }) => {
    const page = await table.join("player1");
    const sheet = await game.open(page, one);
    const before = table.writes.length;
    await page.keyboard.press("Escape");
    await expect(dialog(page)).toHaveCount(0);
    await press(sheet, game.rating);
    await closeWindow(dialog(page));
    await sheet.getByLabel(counter, { exact: true }).and(page.locator("input")).press("Enter");
    await table.settle();
    expect(table.writes.length).toBe(before);
    await expect(dialog(page)).toHaveCount(0);

    await press(sheet, game.rating);
    await dialog(page).getByLabel(game.label).focus();
    await table.together(async () => {
      for (let n = 0; n < 3; n++) await page.keyboard.press("Enter");
    });
    await expect(cards(page)).toHaveCount(1);
  });

  test(`S20 ${name}: limits apply once, at the end, and the preview equals the roll`, async ({ table }) => {
    const page = await table.join("player1");
    await game.open(page, one);
    await game.showBonus(page);
    await bonus(page).fill("-20");
    // Action has two fill-ins; Doubles never rolls under two; Task rolls only its three Difficulty Dice.
    await expect(count(page)).toHaveText(game === DOUBLES ? "2 dice" : "0 dice");
    const id = await game.roll(table, page);
    expect(await facesOn(cardOn(page, id))).toHaveLength(game === TASK ? 3 : 2);
    await unfold(cardOn(page, id));
    await press(cardOn(page, id), "Correct");
    await dialog(page).getByLabel("Dice to add or take away", { exact: true }).fill("4");
    await submit(page);
    await expect(cardOn(page, id)).toContainText("Corrected");
    expect(await facesOn(cardOn(page, id))).toHaveLength(game === TASK ? 3 : 2);
  });

  test(`S21 ${name}: numbers and faces are read as meant, or refused with the cause`, async ({ table }) => {
    const page = await table.join("player1");
    const sheet = await game.open(page, one);
    await game.showBonus(page);
    for (const [typed, meant] of [
      [" 3 ", 3],
      ["+2", 2],
      ["−1", -1],
      ["３", 3],
      ["2d", 2],
      ["1D6", 1],
    ]) {
      await bonus(page).fill(typed);
      await expect(count(page)).toHaveText(`${game.pool + meant} dice`);
    }
    for (const [typed, cause] of [
      ["", "is blank"],
      ["abc", "not a number"],
      ["2.5", "not a whole"],
      ["1e9", "not a number"],
      ["201", "limit of 200"],
    ]) {
      await bonus(page).fill(typed);
      await page.keyboard.press("Enter");
      await expect(dialog(page).getByRole("alert")).toContainText(new RegExp(`Other dice.*${cause}`));
      await expect(count(page)).toHaveText(`${game.pool + 1} dice`);
    }
    await bonus(page).fill("0");
    await unfold(dialog(page), "dice by hand");
    const own = game.faces.slice(0, game.pool);
    for (const [typed, cause] of [
      [[7, ...own.slice(1)].join(" "), "“7” is not a face"],
      ["1", `takes ${game.pool} faces, but got 1`],
    ]) {
      await dialog(page).getByLabel("Dice thrown by hand").fill(typed);
      await page.keyboard.press("Enter");
      await expect(page.locator("#notifications")).toContainText(cause);
      await page.evaluate(() => ui.notifications.clear());
    }
    await expect(cards(page)).toHaveCount(0);
    await dialog(page).getByLabel("Dice thrown by hand").fill(own.join("; "));
    await submit(page);
    await expect(card(page)).toContainText("Thrown by hand");
    for (const joiner of [" ", ",", ""]) {
      const id = await macro(page, game.id, {
        ...game.macro,
        dots: 3,
        dice: 3,
        pool: 3,
        faces: [3, 1, 5].join(joiner),
      });
      expect(await page.evaluate((id) => game.messages.get(id).rolls[0].faces, id)).toEqual([3, 1, 5]);
    }

    const field = sheet.getByLabel(counter, { exact: true }).and(page.locator("input"));
    await field.fill("３");
    await field.press("Enter");
    await expectValue(page, one, path).toBe(3);
    await field.fill("2.5");
    await field.press("Enter");
    await expect(warning(page)).toContainText(`${counter}: “2.5” is not a whole number`);
    await expect(field).toHaveValue("3");
  });

  test(`S22 ${name}: awkward names stay text everywhere, and inside their card`, async ({ table }) => {
    const [gm, page] = [await table.join("gm"), await table.join("player1")];
    const sheet = await openSheet(page, one);
    const id = await gm.evaluate((name) => game.actors.getName(name).id, one);
    for (const awkward of NAMES) {
      await gm.evaluate(([id, name]) => void game.actors.get(id).update({ name }), [id, awkward]);
      await expect(sheet.locator("h2")).toHaveText(awkward);
      await game.request(gm, [awkward]);
      await dialog(gm).getByLabel("What is going on").fill(awkward);
      await submit(gm);
      await press(card(page), `Answer as ${awkward}`);
      const answer = await game.roll(table, page);
      await expect(cardOn(gm, answer).locator(".title")).toHaveText(awkward);
      await expect(card(gm, -2).locator(".answered b")).toHaveText(awkward);
      const content = await gm.evaluate(
        (id) => foundry.applications.ux.TextEditor.implementation.enrichHTML(game.messages.get(id).content),
        answer,
      );
      // A bare span is how Tercet keeps a bracket from being read as a link. Anything that Foundry adds has attributes.
      expect(content).not.toMatch(/<(a|img|span )/);
      const asText = (html) => new DOMParser().parseFromString(html, "text/html").body.textContent;
      expect(await gm.evaluate(asText, content)).toContain(awkward);
      for (const shown of [card(gm), card(gm, -2), sheet]) {
        expect(
          await shown.evaluate(
            (element) =>
              [...element.querySelectorAll("*")].filter(
                (each) => each.getBoundingClientRect().right > element.getBoundingClientRect().right + 1,
              ).length,
          ),
        ).toBe(0);
      }
    }
    for (const each of [gm, page]) await expect(each.locator("img[src=x], .inline-roll, .content-link")).toHaveCount(0);
  });

  test(`S23 ${name}: someone else's update keeps my text, focus and scroll, on a sheet and over a card`, async ({
    table,
  }) => {
    const [gm, page] = [
      await table.join("gm"),
      await table.join("player1", { viewport: { width: 1400, height: 560 } }),
    ];
    const sheet = await game.open(page, one);
    const id = await game.roll(table, page);
    await press(sheet, "Edit");
    const named = sheet.getByLabel("Name", { exact: true });
    await named.fill("Half a sent");
    await sheet.evaluate((element) => element.scrollBy(0, 20));
    const scroll = () => sheet.evaluate((element) => element.scrollTop);
    const scrolled = await scroll();
    expect(scrolled).toBeGreaterThan(0);
    await arrange(gm, one, { [`system.${path}`]: 3, "system.notes": "<p>The GM's words</p>" });
    await expect(sheet.getByLabel(counter, { exact: true }).and(page.locator("input"))).toHaveValue("3");
    await page.keyboard.type("ence");
    await expect(named).toHaveValue("Half a sentence");
    expect(await scroll()).toBe(scrolled);

    await unfold(cardOn(page, id));
    await press(cardOn(page, id), "Correct");
    await expect.poll(() => gm.evaluate(() => !!globalThis.game.actors.getName("Half a sentence"))).toBe(true);
    const dice = dialog(page).getByLabel("Dice to add or take away", { exact: true });
    await dice.fill("−");
    await game.choose(table, cardOn(gm, id));
    await expect(cardOn(page, id)).toContainText(game.chosen);
    await page.keyboard.type("1");
    await expect(dice).toHaveValue("−1");
    await expect(button(cardOn(page, id), "Correct")).toBeVisible();
  });

  test(`S24 ${name}: edits never save what an Active Effect or damage has derived @v13`, async ({ table }) => {
    const [gm, victim] = [await table.join("gm"), await table.join("player2")];
    const [key, base] = game.score;
    await affect(gm, one, "Blessed", key.replace("system.", ""), 1);
    await applyButton(cardOn(victim, await game.strike(table, gm, victim))).click();
    await table.reload(gm);
    for (const who of [two, one]) {
      const sheet = await openSheet(gm, who);
      for (const words of ["a", "b", "c"]) {
        await press(sheet, "Edit", "Notes");
        await writeText(sheet, "Notes", words);
        await press(sheet, "Play", "Done");
        await expectValue(gm, who, "notes").toBe(`<p>${words}</p>`);
      }
      if (who === one) await press(sheet, game === TASK ? /^Dexterity/ : game.rating);
      else await closeWindow(sheet);
    }
    await expect(dialog(gm).locator(".working > div", { hasText: "Blessed" })).toContainText("+1");
    const scores = await gm.evaluate(
      ([name, key]) =>
        [game.actors.getName(name), game.actors.getName(name).toObject()].map((actor) =>
          foundry.utils.getProperty(actor, key),
        ),
      [one, key],
    );
    expect(scores).toEqual([base + 1, base]);
    await press(card(gm), /^Undo/);
    await expectValue(gm, two, game.hurt[0]).toBe(game.hurt[1](0));
  });

  test(`S26 ${name}: an export imports as the same character, also with numbers as text and fields missing`, async ({
    table,
  }) => {
    const [gm, victim] = [await table.join("gm"), await table.join("player2")];
    await applyButton(cardOn(victim, await game.strike(table, gm, victim))).click();
    await table.settle();
    const [download] = await Promise.all([
      gm.waitForEvent("download"),
      gm.evaluate((name) => game.actors.getName(name).exportToJSON(), two),
    ]);
    const exported = fs.readFileSync(await download.path(), "utf8");
    const isEmpty = (value) => value === null || value === "" || value === false || JSON.stringify(value) === "{}";
    const worn = (system) =>
      JSON.parse(
        JSON.stringify(system, (_, value) =>
          isEmpty(value) ? undefined : typeof value === "number" ? String(value) : value,
        ),
      );
    const source = JSON.parse(exported);
    const items = source.items.map((item) => ({ ...item, system: worn(item.system) }));
    const shown = (name) =>
      gm.evaluate((name) => {
        const actor = game.actors.getName(name);
        return {
          glance: actor.system.glance(),
          // A copy's receipts are under keys of their own.
          system: { ...actor.toObject().system, receipts: Object.values(actor.toObject().system.receipts) },
          items: actor.items.map((item) => [item.name, item.toObject().system]),
        };
      }, name);
    for (const [copy, data] of Object.entries({
      Exact: source,
      Worn: { ...source, system: worn(source.system), items },
    })) {
      await gm.evaluate(
        async ([name, data]) => {
          const actor = await Actor.create({ name, type: data.type });
          await actor.importFromJSON(JSON.stringify({ ...data, name }));
        },
        [copy, data],
      );
      expect(await shown(copy)).toEqual(await shown(two));
      await expectValue(gm, copy, game.hurt[0]).toBe(game.hurt[1](1));
    }
  });

  test(`S28 ${name}: a refused roll or Apply says so, keeps what was typed, and works on a second try`, async ({
    table,
  }) => {
    const [gm, victim] = [await table.join("gm"), await table.join("player2")];
    table.expectError(/refused|did not go through/i);
    const blow = await game.strike(table, gm, victim);
    table.refuseNext();
    await applyButton(cardOn(victim, blow)).click();
    await expect(victim.locator("#notifications")).toContainText("That did not go through");
    await applyButton(cardOn(victim, blow)).click();
    await expectValue(gm, two, game.hurt[0]).toBe(game.hurt[1](1));

    await press(toolbar(gm), `Roll ${name}`);
    await dialog(gm).getByLabel(game.label).fill("A long story");
    table.refuseNext();
    await gm.keyboard.press("Enter");
    await expect(gm.locator("#notifications")).toContainText("That did not go through");
    await submit(gm);
    await expect(cards(victim).filter({ hasText: "A long story" })).toHaveCount(1);
  });
}

/** Opens a roll that costs something before the dice are thrown. Gives the counter, and its value once paid. */
const COSTLY = {
  async Action(page) {
    await ACTION.open(page, action.WREN);
    await ACTION.showBonus(page);
    await dialog(page)
      .getByLabel("Assist or Edge")
      .selectOption({ label: `Edge from ${action.WREN}` });
    return [action.WREN, "edge.value", 0];
  },
  async Task(page) {
    await TASK.open(page, task.JUNO);
    await task.type(page, "Plot Points", 2);
    return [task.JUNO, "plot.value", 22];
  },
};

for (const [name, open] of Object.entries(COSTLY)) {
  for (const saved of [false, true]) {
    test(`S28 ${name}: a connection lost ${saved ? "after" : "before"} the card is saved gives one card and one cost`, async ({
      table,
    }) => {
      const page = await table.join("player1");
      table.expectError(/connection/i);
      const [who, path, paid] = await open(page);
      await table.dice(page, Array(12).fill([2, 3]).flat());
      table.dropNext({ saved });
      await dialog(page).locator("[type=submit]").click();
      await expect(page.locator("#notifications")).toContainText("That did not go through");
      await table.settle();
      await submit(page);
      await expectValue(page, who, path).toBe(paid);
      await expect(cards(page)).toHaveCount(1);
    });
  }

  test(`S28 ${name}: a cost that could not be written shows Pay`, async ({ table }) => {
    const page = await table.join("player1");
    table.expectError(/refused|did not go through/i);
    const [who, path, paid] = await open(page);
    await table.dice(page, Array(12).fill([2, 3]).flat());
    table.refuseNext("Actor");
    await submit(page);
    await press(card(page), /^Pay for/);
    await expectValue(page, who, path).toBe(paid);
  });
}

for (const [game, menu, label, rating] of [
  [ACTION, "Edit the Actions", "Assault", (name) => `${name} 2 dots`],
  [TASK, "Edit the Stats", "Dexterity", (name) => new RegExp(`^${name}.*2`)],
]) {
  test(`S25 ${game.name}: renaming, removing and restoring ${label} keeps every rating`, async ({ table }) => {
    const [gm, page] = [await table.join("gm"), await table.join("player1")];
    const sheet = await openSheet(page, game.one);
    const row = () => dialog(gm).locator(".row", { has: gm.getByLabel(`Name ${label}`) });
    await openSettings(gm, menu);
    await row().getByRole("textbox").fill("Agilité");
    await submit(gm);
    await expect(button(sheet, rating("Agilité"))).toBeVisible();
    await press(gm, menu);
    await row().getByLabel("In use").uncheck();
    await submit(gm);
    await expect(sheet).not.toContainText("Agilité");
    await arrange(page, game.one, { "system.notes": "Edited meanwhile" });
    await press(gm, menu);
    await row().getByLabel("In use").check();
    await row().getByRole("textbox").fill("");
    await submit(gm);
    await expect(button(sheet, rating(label))).toBeVisible();
  });
}
