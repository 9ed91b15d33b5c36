// The main flows, using nothing that only the Table has. `npm run test:all` plays them there; `npm run test:foundry` elsewhere.
import { expect } from "@playwright/test";
import * as action from "../browser/action/steps.js";
import * as doubles from "../browser/doubles/steps.js";
import { arrange, button, card, closeWindow, dialog, expectValue, macro, sameCard } from "../browser/support/play.js";
import { control, editText, newSheet, openSheet, press, submit, unfold } from "../browser/support/play.js";
import * as task from "../browser/task/steps.js";
import { test } from "./world.js";

const { WREN } = action;
const { JUNO, BRAM } = task;
const { ILSE, TOBIN } = doubles;

test("Action: a request is answered, its dice are placed, and its Harm is applied and undone @long", async ({
  world,
}) => {
  const [gm, wren] = [world.gm, await world.player(1)];
  await action.writeStakes(gm, [WREN], "Take the knife", "Get cut");
  await submit(gm);
  await expect(button(card(wren), `Answer as ${WREN}`)).toBeVisible();
  await press(card(gm), "Close the request");
  await expect(button(card(wren), `Answer as ${WREN}`)).toHaveCount(0);
  await press(card(gm), "Reopen");
  await press(card(wren), `Answer as ${WREN}`);
  await dialog(wren).getByLabel("Action", { exact: true }).selectOption("assault");
  const knife = await action.roll(world, wren, [3, 1, 5]);
  await world.settle();
  await action.put(knife, 5, "Take the knife");
  await expect(action.outcome(card(gm), "Take the knife")).toContainText("Partial success");
  await world.reload(wren);
  await action.put(knife, 3, "Get cut");
  await press(knife, "Confirm", "Rename the Harm");
  await dialog(wren).getByLabel("Harm", { exact: true }).fill("Slashed palm");
  await submit(wren);
  await press(knife, /^Apply to/);
  await expectValue(gm, WREN, "harms.0.name").toBe("Slashed palm");
  await press(knife, /^Undo/);
  await expectValue(gm, WREN, "harms").toEqual([]);
});

test("Task: one player attacks another in the tracker's round, who takes the damage @long", async ({ world }) => {
  const [gm, juno, bram] = [world.gm, await world.player(1), await world.player(2)];
  await gm.evaluate(
    async (names) => {
      const combatants = names.map((name) => ({ actorId: game.actors.getName(name).id }));
      await (await Combat.create({ active: true, combatants })).startCombat();
    },
    [JUNO, BRAM],
  );
  await expect.poll(() => bram.evaluate(() => game.combat?.round)).toBe(1);
  const attack = await task.challenge(world, bram, BRAM, JUNO, [5, 4, 4, 3], "Physical");
  await task.defendWithCore(await sameCard(juno, attack), JUNO);
  const defence = await task.roll(world, juno, [1, 3, 2, 3]);
  await press(defence, /^Apply to/);
  await expectValue(gm, JUNO, "core.value").toBeLessThan(4);
  await press(defence, /^Undo/);
  await expectValue(gm, JUNO, "core.value").toBe(4);

  await gm.evaluate(() => ui.combat.activate());
  await expect(gm.locator("#combat [data-combatant-id]")).toContainText([BRAM, JUNO]);
  await expect(gm.locator("#combat .tercet-turn").first()).toContainText("16");
});

test("Doubles: a nudge is spent, taken back and spent again, and the attack lands @long", async ({ world }) => {
  const [gm, ilse, tobin] = [world.gm, await world.player(1), await world.player(2)];
  await doubles.attack(ilse, ILSE, "Physique", TOBIN);
  const thrust = await doubles.roll(world, ilse, [3, 3, 6, 1, 2]);
  const taken = await doubles.undefended(world, tobin);
  await press(thrust, "+1 damage", "Take back +1 damage");
  await expect(button(taken, `Apply to ${TOBIN}: 1 damage to Health`)).toBeVisible();
  await press(thrust, "+1 damage");
  await press(taken, `Apply to ${TOBIN}: 2 damage to Health`);
  await expectValue(gm, TOBIN, "health.value").toBe(4);
});

test("a blind roll of the host's own dice is shown to the GM alone @long", async ({ world }) => {
  const [gm, roller, other] = [world.gm, await world.player(1), await world.player(2)];
  await macro(roller, "doubles", { label: "Listen", pool: 4, difficulty: 2, mode: "blind" });
  await world.settle();
  await expect(card(gm).getByRole("img", { name: /^Die showing/ })).toHaveCount(4);
  for (const page of [roller, other]) await expect(card(page).locator(".notice")).toBeVisible();
});

test("sheets keep a draft through a redraw, and save the editor, a bar's value and a new Item @long", async ({
  world,
}) => {
  const [gm, wren] = [world.gm, await world.player(1)];
  const sheet = await openSheet(wren, WREN);
  await press(sheet, "Notes");
  const draft = await editText(sheet, "Notes");
  await draft.fill("Owes the");
  await arrange(gm, WREN, { "system.stress.value": 2 });
  await expectValue(wren, WREN, "bases.stress").toBe(2);
  await expect(draft).toHaveText("Owes the");
  await draft.fill("Owes the ferryman");
  await wren.keyboard.press("Control+s");
  await expectValue(gm, WREN, "notes").toBe("<p>Owes the ferryman</p>");

  await press(sheet, "Play", "Edit");
  const gear = await newSheet(wren, () => sheet.locator(control("addItem", "actionGear")).click());
  await expect(wren.locator(".tercet.sheet")).toHaveCount(2);
  await gear.locator("[name=name]").fill("Bent spoon");
  await wren.keyboard.press("Tab");
  await closeWindow(gear);
  await expect(sheet).toContainText("Bent spoon");
});

test("the tracker's own buttons lead through both phases of a round, and past one who has fallen @long", async ({
  world,
}) => {
  const [gm, ilse] = [world.gm, await world.player(1)];
  await gm.evaluate(
    async (names) => {
      await Combat.create({
        active: true,
        combatants: names.map((name) => ({ actorId: game.actors.getName(name).id })),
      });
      ui.combat.activate();
    },
    [ILSE, TOBIN],
  );
  const turn = () => ilse.evaluate(() => `${game.combat?.round} ${game.combat?.phase} ${game.combat?.combatant?.name}`);
  const step = async (name, expected) => {
    await button(gm.locator("#combat"), name).click();
    await expect.poll(turn).toBe(expected);
  };
  await step("Begin Combat", `1 declaring ${TOBIN}`);
  await step("Next Turn", `1 declaring ${ILSE}`);
  await step("Previous Turn", `1 declaring ${TOBIN}`);
  await step("Next Turn", `1 declaring ${ILSE}`);
  await arrange(gm, TOBIN, { "system.health.value": 0 });
  await step("Next Turn", `1 resolving ${ILSE}`);
  await step("Next Turn", `2 declaring ${ILSE}`);
});

test("a status follows a character's Health, and one that is set by hand counts too @long", async ({ world }) => {
  const [gm, ilse] = [world.gm, await world.player(1)];
  const statuses = () => gm.evaluate((name) => [...game.actors.getName(name).statuses], ILSE);
  const sheet = await openSheet(ilse, ILSE);
  await arrange(ilse, ILSE, { "system.health.value": 0 });
  await expect.poll(statuses).toEqual(["defeated"]);
  await arrange(ilse, ILSE, { "system.health.value": 3 });
  await expect.poll(statuses).toEqual([]);
  await gm.evaluate(async (name) => void (await game.actors.getName(name).toggleStatusEffect("unconscious")), ILSE);
  await expect(sheet.locator(".status")).toHaveText("Knocked out");
});

test("an unlinked token takes a receipt, and gives it back, alone @long", async ({ world: { gm } }) => {
  const seen = await gm.evaluate(async (name) => {
    const base = game.actors.getName(name);
    const scene = await Scene.create({ name: "Tercet test", tokens: [{ name, actorId: base.id, actorLink: false }] });
    const system = () => scene.tokens.contents[0].actor.system;
    const seen = [];
    for (const step of [
      () => system().save({ "receipts.hit": { label: "Hit", changes: [{ counter: "health", by: -2, after: 4 }] } }),
      () => system().parent.modifyTokenAttribute("health", -1, true),
      () => system().save({ "receipts.hit": undefined }),
    ]) {
      await step();
      seen.push([system().health.value, base.system.health.value]);
    }
    return seen;
  }, TOBIN);
  expect(seen).toEqual([
    [4, 6],
    [3, 6],
    [5, 6],
  ]);
});

test("a chat command, a link, the rules, a settings menu and a tour all work @long", async ({ world }) => {
  const { gm } = world;
  await gm.evaluate(async () => void (await ui.chat.processMessage("/doubles 4 vs 2 Force the door")));
  await expect(card(gm)).toContainText("Force the door");

  await gm.evaluate(async () => {
    const pages = [
      { name: "Stakes", type: "text", text: { content: "<p>[[/task 3 vs 2 Climb]]{Climb the wall}</p>" } },
    ];
    await (await JournalEntry.create({ name: "Tercet test", pages })).sheet.render({ force: true });
  });
  await press(gm, "Climb the wall");
  await expect(card(gm)).toContainText("Climb");

  await unfold(card(gm));
  await card(gm).locator(control("rule")).click();
  await expect(gm.locator(".application", { hasText: "Difficulty Dice" })).toBeVisible();

  await gm.evaluate(
    async () => void (await new (game.settings.menus.get("tercet.actionListMenu").type)().render(true)),
  );
  await dialog(gm).getByRole("textbox").first().fill("Brawl");
  await submit(gm);
  await expect(await openSheet(gm, WREN)).toContainText("Brawl");

  await gm.evaluate(() => void game.tours.get("tercet.action").start());
  await expect(gm.getByText("Click an Action on a sheet")).toBeVisible();
});
