import fs from "node:fs";
import { attempt, roll, settle, WREN, OSRIC } from "../action/steps.js";
import {
  button,
  card,
  dialog,
  downloadRecap,
  macro,
  openSheet,
  openTab,
  press,
  submit,
  toolbar,
  unfold,
  warning,
} from "../support/play.js";
import { expect, test, USERS } from "../support/table.js";

async function type(page, command) {
  await page.getByLabel("Chat message").fill(command);
  await page.keyboard.press("Enter");
}

async function openCompendium(page, label) {
  await openTab(page, "Compendia");
  await press(page.locator("#compendium"), new RegExp(label));
  const window = page.locator(".application", { has: page.locator(".window-header", { hasText: label }) });
  await window.waitFor();
  return window;
}

test.describe("in a new world", () => {
  test.use({ seed: {} });

  test("no tour starts for a rule set that was then unticked", async ({ table }) => {
    const gm = await table.join("gm");
    await dialog(gm).getByLabel("Then take a short tour").selectOption("task");
    await dialog(gm).getByRole("checkbox", { name: "Task" }).uncheck();
    await submit(gm);
    await table.settle();
    expect(await gm.evaluate(() => game.tours.get("tercet.task").status)).toBe("unstarted");
  });

  test("the GM picks rule sets, gets ready characters and a tour, and is asked only once", async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await expect(dialog(player)).toHaveCount(0);
    await dialog(gm).getByRole("checkbox", { name: "Task" }).uncheck();
    await dialog(gm)
      .getByLabel(/Reputation/)
      .selectOption({ index: 1 });
    await dialog(gm).getByLabel("Then take a short tour").selectOption("action");
    await submit(gm);
    await expect(gm.getByText("Click an Action on a sheet")).toBeVisible();
    await table.reload(gm);
    await expect(dialog(gm)).toHaveCount(0);
    await expect(button(toolbar(player), /^Roll /)).toHaveText(["Action", "Doubles"]);
    const types = await gm.evaluate(() => game.actors.map(({ type }) => type).sort());
    expect(types).toEqual([...Array(4).fill("actionCharacter"), ...Array(4).fill("doublesCharacter")]);
    await type(gm, "/action Get inside; +Reach the office");
    await expect(button(card(gm), /^Answer as/)).toHaveCount(4);
    await openTab(gm, "Actors");
    await press(gm.locator("#actors"), /^Create/);
    await expect(gm.locator("select[name=type]")).toBeVisible();
    const offered = await gm.locator("select[name=type] option").allTextContents();
    expect(offered).toContain("Action character");
    expect(offered.join()).not.toMatch(/task/i);
  });
});

test("chat commands roll for anyone, and post the GM's requests @v13", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await table.dice(player, [3, 1, 5, 5, 4, 6, 2, 6, 5, 4, 3, 3, 3, 6, 1, 2, 5]);
  await type(player, "/action 2 Grab it & run, 3 vs 1; +Take it; !Get cut");
  await expect(card(gm).locator(".title")).toHaveText("Grab it & run, 3 vs 1");
  await expect(card(gm).locator(".tray .die")).toHaveCount(3);
  await type(player, "/task 4d+4 vs 4 Pick the lock");
  await expect(card(gm)).toContainText(/Pick the lock[^]*21[^]*18/);
  await type(player, "/doubles 6 vs 3 Leap the gap");
  await expect(card(gm)).toContainText(/Leap the gap[^]*Success/i);
  await type(gm, "/action Get inside; +Reach the office");
  await expect(button(card(player), `Answer as ${WREN}`)).toBeVisible();
});

test("a bad command gives the cause and an example, and changes nothing @v13", async ({ table }) => {
  const page = await table.join("player1");
  const before = table.writes.length;
  for (const [command, cause] of [
    ["/action 2.5", "not a whole number"],
    ["/action 2; Take it", "+ for a benefit"],
    ["/action Get inside", "Only the GM"],
    ["/task 4 vs abc", "not a number"],
    ["/task 900 vs 2", "limit of 200"],
    ["/task 4d +2 vs 5 Pick the lock", "“+2” is out of place"],
    ["/task 4d+2 Pick the lock vs 5", "“vs 5” is out of place"],
    ["/task 4d Pick vs 5 the lock", "“vs 5” is out of place"],
    ["/doubles 6 vs4 Leap", "“vs4” is out of place"],
    ["/doubles 6 vs 9", "limit of 5"],
    [`/doubles 6 vs 3 ${"x".repeat(201)}`, "limit of 200"],
  ]) {
    await type(page, command);
    const message = page.locator("#notifications .notification", { hasText: cause }).last();
    await expect(message).toContainText(`For example: ${command.split(" ")[0]} `);
    await page.evaluate(() => ui.notifications.clear());
  }
  expect(table.writes.length).toBe(before);
});

test("every link in the starter scenes posts its stakes in one click", async ({ table }) => {
  const gm = await table.join("gm");
  const scenes = await openCompendium(gm, "Tercet starter scenes");
  await openTab(gm, "Chat");
  for (const ruleSet of ["Action", "Task", "Doubles"]) {
    await press(scenes, new RegExp(`^${ruleSet}`));
    const links = gm.locator(".journal-sheet :is(.tercet.link, .content-link)");
    await expect(links).toHaveCount({ Action: 4, Task: 5, Doubles: 3 }[ruleSet]);
    for (const link of await links.all()) {
      const before = await gm.locator("#chat tercet-card").count();
      await link.click();
      await expect(gm.locator("#chat tercet-card")).toHaveCount(before + 1);
      await expect(card(gm).locator(".kicker")).toContainText(ruleSet);
    }
    await press(gm.locator(".journal-sheet"), /^Close/);
  }
});

test("a rating and an Item, dragged to the hotbar, roll from there", async ({ table }) => {
  const page = await table.join("player1");
  const sheet = await openSheet(page, WREN);
  const slot = (n) => page.locator(`#hotbar [data-slot="${n}"]`);
  await button(sheet, /^Sneak /).dragTo(slot(1));
  await sheet.locator("li", { hasText: "Second-storey work" }).dragTo(slot(2));
  await table.settle();
  await slot(1).click();
  await expect(dialog(page).getByLabel("Action", { exact: true })).toHaveValue("sneak");
  await page.keyboard.press("Escape");
  await slot(2).click();
  await expect(dialog(page).locator(".working")).toContainText("Ability: Second-storey work");
});

test("Items are dragged between sheets and from compendia, but not across rule sets", async ({ table }) => {
  const gm = await table.join("gm");
  const items = await openCompendium(gm, "Tercet items");
  await items.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ left: 0, top: 0 }));
  const wren = await openSheet(gm, WREN);
  await gm.evaluate((name) => game.actors.getName(name).sheet.setPosition({ left: 380, top: 0, width: 700 }), WREN);
  await button(items, "Smoke pot").dragTo(wren.locator(".band"));
  await expect(button(wren, "Smoke pot")).toBeVisible();

  const foreign = await gm.evaluate(
    () => game.packs.get("tercet.items").index.find(({ type }) => type === "taskGear").name,
  );
  await button(items, foreign).first().dragTo(wren.locator(".band"));
  await expect(warning(gm)).toContainText(`${foreign} belongs to the Task rules`);
  expect(await gm.evaluate((name) => game.actors.getName(name).items.size, WREN)).toBe(5);

  await openSheet(gm, OSRIC);
  await gm.evaluate((name) => game.actors.getName(name).sheet.setPosition({ left: 0, top: 200, width: 370 }), OSRIC);
  const sheetOf = (name) => gm.locator(".tercet.sheet", { hasText: name });
  await sheetOf(WREN).locator("li", { hasText: "Roll of picks" }).dragTo(sheetOf(OSRIC).locator(".band"));
  await expect(button(sheetOf(OSRIC), "Roll of picks")).toBeAttached();
});

test("a limited viewer sees a name, a concept and a portrait; an observer sees all and changes nothing", async ({
  table,
}) => {
  const [gm, other] = [await table.join("gm"), await table.join("player2")];
  const grant = (level) =>
    gm.evaluate(
      ([name, user, level]) => game.actors.getName(name).update({ [`ownership.${user}`]: level }),
      [WREN, USERS.player2, level],
    );
  await grant(1);
  const sheet = await openSheet(other, WREN);
  await expect(sheet).toHaveText(
    /^\s*Action character\s+Wren Halloway\s+A burglar who mostly steals things back\.\s*$/,
  );
  await grant(2);
  await expect(sheet).toContainText("Never leaves a door shut");
  await expect(sheet.locator("button:enabled, input:enabled, select:enabled, textarea:enabled")).toHaveCount(0);
  await press(sheet, "Light fingers");
  await expect(other.getByRole("region", { name: "Description" })).toContainText(/nobody is meant to notice/);
});

test("a new character's token is linked and friendly, an extra's is not, and both show a bar", async ({ table }) => {
  const gm = await table.join("gm");
  const tokens = await gm.evaluate(async () => {
    const made = [];
    for (const type of ["actionCharacter", "doublesExtra"]) {
      const { actorLink, disposition, bar1 } = (await Actor.implementation.create({ name: type, type })).prototypeToken;
      made.push([actorLink, disposition, bar1.attribute]);
    }
    return made;
  });
  expect(tokens).toEqual([
    [true, 1, "stress"],
    [false, -1, "health"],
  ]);
});

test.describe("with Foundry's manual dice entry", () => {
  test("the faces are asked for, and the card shows them", async ({ table }) => {
    const page = await table.join("player1", { settings: { "core.manualDice": true } });
    await attempt(page, WREN, "Assault", "Take the knife");
    await press(dialog(page), "Roll");
    const faces = page.locator(".application:not(.tercet-window) input[type=number]");
    await faces.nth(0).fill("6");
    await faces.nth(1).fill("2");
    await page.keyboard.press("Enter");
    await expect(button(card(page), /^Die showing/).nth(1)).toHaveAccessibleName("Die showing 2");
    await expect(button(card(page), "Die showing 6")).toBeVisible();
  });
});

test("cards and dialogs link to their rule", async ({ table }) => {
  const page = await table.join("player1");
  for (const ruleSet of ["Action", "Task", "Doubles"]) {
    const journal = page.locator(".application", { hasText: `${ruleSet} rules` });
    await press(toolbar(page), `Roll ${ruleSet}`);
    await press(dialog(page), "Read the rule");
    await press(journal, /^Close/);
    await submit(page);
    await press(card(page), "Read the rule");
    await press(journal, /^Close/);
    await expect(journal).toHaveCount(0);
  }
});

test("a recap holds what its reader may see, with users' text kept as text", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await attempt(player, WREN, "Assault", "<b>Take</b> [it](x)", "Get cut");
  await settle(await roll(table, player, [3, 1, 5]));
  await press(card(player), /^Apply to/);
  await unfold(card(gm));
  await button(card(gm), "Narrate").first().click();
  await dialog(gm).getByRole("textbox").fill("# It *slips*\n- away");
  await submit(gm);
  await macro(gm, "action", {
    label: "The plot",
    dots: 1,
    outcomes: [{ name: "Secret", kind: "benefit" }],
    mode: "gm",
  });
  await table.settle();
  const download = await downloadRecap(player, { withDice: true });
  const [title, ...lines] = fs.readFileSync(await download.path(), "utf8").split("\n");
  expect(title).toMatch(/^# \w+ \d+, \d{4}/);
  expect(lines.join("\n")).toBe(String.raw`
## Wren Halloway: Action

\<b\>Take\</b\> \[it\](x): Partial success; Get cut: Suffered

- Assault: 2
- 1 more Outcome: +1
- Rolled 3, 1, 5
- \<b\>Take\</b\> \[it\](x): Die showing 5
- Get cut: Die showing 3
- Applied to Wren Halloway: level 2 Harm “Get cut”

> \# It \*slips\* \- away

## Still open

- Wren Halloway: Harm: Get cut
`);
});
