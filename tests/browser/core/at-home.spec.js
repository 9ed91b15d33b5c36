// Tercet in Foundry's own interface: the log, the sidebar, detached windows, keys and 3D dice.
import { OSRIC, settle, WREN } from "../action/steps.js";
import { ACTION, DOUBLES, TASK } from "../scenarios/games.js";
import {
  arrange,
  button,
  card,
  cardOn,
  closeWindow,
  configure,
  dialog,
  expectValue,
  macro,
  openSheet,
  openTab,
  press,
  submit,
  toolbar,
  warning,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import { beginFight, BRAM, challenge, JUNO } from "../task/steps.js";

const dock = (page) => page.locator("#ui-bottom .tercet.toolbar");
const cardWindows = (page) => page.locator(".card-window");
const waitingList = (page) => page.getByRole("dialog", { name: "Waiting for me" });

const nextFrames = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

async function type(page, command) {
  await page.getByLabel("Chat message").fill(command);
  await page.keyboard.press("Enter");
}

/** The dice wait to be placed. */
const rollAction = (page, actor) => macro(page, "action", { ...ACTION.macro, actor, faces: [3, 5] });

test.describe("the log", () => {
  const below = (log) =>
    log.evaluate(({ scrollHeight, scrollTop, clientHeight }) => scrollHeight - scrollTop - clientHeight);
  const expectAtFoot = (log) => expect.poll(() => below(log), { timeout: 5000 }).toBeLessThan(2);

  async function fill(page) {
    for (let n = 0; n < 6; n++) await macro(page, "task", TASK.macro);
  }

  /** Foundry swaps in a taller message. */
  async function lengthen(table, page, id) {
    await page.evaluate(async (id) => {
      const message = game.messages.get(id);
      await message.update({ content: message.content + "<p>And more.</p>".repeat(6) });
    }, id);
    await table.settle();
    await nextFrames(page);
  }

  const say = (page) => page.evaluate(async () => (await ChatMessage.create({ content: "<p>Listen.</p>" })).id);

  test("stays at its foot as cards grow, popped out too, unless the reader has scrolled up @v13", async ({ table }) => {
    const page = await table.join("player1");
    await fill(page);
    const speech = await say(page);
    const id = await rollAction(page, WREN);
    await press(page, "Pop out chat log");
    const [main, popped] = [page.locator("#chat .chat-scroll"), page.locator("#chat-popout .chat-scroll")];
    await expect(page.locator("#chat-popout .tercet-toolbar + .chat-scroll")).toBeVisible();
    for (const log of [main, popped]) await expectAtFoot(log);

    await press(cardOn(page, id), "Best dice in order");
    await lengthen(table, page, speech);
    for (const log of [main, popped]) await expectAtFoot(log);

    await main.hover();
    await page.mouse.wheel(0, -10_000);
    await expect.poll(() => main.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
    await press(popped.locator(`[data-card="${id}"]`), "Confirm");
    await lengthen(table, page, speech);
    await expectAtFoot(popped);
    expect(await main.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
  });

  test("is at its foot after a fresh load, and after growing behind another tab", async ({ table }) => {
    const gm = await table.join("gm");
    await fill(gm);
    const speech = await say(gm);
    await table.reload(gm);
    await toolbar(gm).waitFor();
    const log = gm.locator("#chat .chat-scroll");
    await expectAtFoot(log);

    await openTab(gm, "Actors");
    await lengthen(table, gm, speech);
    await openTab(gm, "Chat");
    await expectAtFoot(log);
  });
});

test.describe("with no log in view", () => {
  test("the toolbar docks, and a card that needs an answer or a choice gets a window @v13", async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1", { sidebar: "collapsed" })];
    await expect(button(dock(player), "Waiting for me: 0")).toBeInViewport();
    await expect(dock(gm)).toHaveCount(0);
    await ACTION.post(table, gm, [OSRIC]);

    const chatBox = player.getByLabel("Chat message");
    await chatBox.fill("As I was say");
    await ACTION.post(table, gm, [WREN]);
    await expect(button(cardWindows(player), /^Answer as/)).toHaveText([`Answer as ${WREN}`]);
    await expect(cardWindows(player)).toHaveCount(1);
    await expect(chatBox).toBeFocused();

    await closeWindow(cardWindows(player));
    await press(dock(player), "Waiting for me: 1");
    await press(waitingList(player), /Answer$/);
    await expect(cardWindows(player).locator("article")).toBeFocused();
    await press(cardWindows(player), `Answer as ${WREN}`);
    await submit(player);
    await settle(cardWindows(player).last());
    await expect(button(cardWindows(player), "Confirm")).toHaveCount(0);

    await press(player, "Expand sidebar");
    await expect(dock(player)).toHaveCount(0);
    await openTab(player, "Actors");
    await press(dock(player), "Roll Task");
    await expect(dialog(player)).toBeVisible();
  });

  test("a window that is done with makes way for the next, and a popped-out log needs none", async ({ table }) => {
    const page = await table.join("player1", { sidebar: "collapsed" });
    await rollAction(page, WREN);
    await settle(cardWindows(page));
    await table.settle();
    const second = await rollAction(page, WREN);
    await expect(cardWindows(page).locator("tercet-card")).toHaveAttribute("data-card", second);
    await closeWindow(cardWindows(page));

    await press(page, "Pop out chat log");
    await expect(dock(page)).toHaveCount(0);
    await rollAction(page, WREN);
    await table.settle();
    await expect(cardWindows(page)).toHaveCount(0);
    await press(page.locator("#chat-popout"), "Close Window");
    await expect(dock(page)).toBeVisible();
  });

  test("the GM is not called to an attack that an extra answers by itself", async ({ table }) => {
    const [gm, player] = [await table.join("gm", { sidebar: "collapsed" }), await table.join("player1")];
    await beginFight(table, gm, ["Lefty"]);
    await challenge(table, player, JUNO, "Lefty", [1, 1, 1, 2], "Physical");
    expect(await gm.evaluate(() => game.messages.size)).toBe(2);
    await expect(cardWindows(gm)).toHaveCount(0);

    await configure(gm, "extrasDefend", false);
    await challenge(table, player, JUNO, "Lefty", [1, 1, 1, 2], "Physical");
    await expect(button(cardWindows(gm), "Defend as Lefty")).toBeVisible();
  });

  test("a tour opens the sidebar, and each step points at something in view @v13", async ({ table }) => {
    const player = await table.join("player1", { sidebar: "collapsed" });
    for (const id of ["action", "task", "doubles"]) {
      await player.evaluate((id) => game.tours.get(`tercet.${id}`).start(), id);
      for (const title of ["Roll", "Ask for a roll", "Play on the card", "Nothing times out"]) {
        const step = player.getByRole("dialog", { name: title, exact: true });
        await step.waitFor();
        const target = () => foundry.nue.Tour.activeTour.targetElement?.checkVisibility({ visibilityProperty: true });
        expect(await player.evaluate(target), `${id}: ${title}`).toBe(true);
        await press(step, /^(Next step|Finish tour)/);
      }
    }
  });
});

test.describe("a detached window", () => {
  /** Moves an application into a frame, which like a browser window has its own document, classes and focus. */
  async function detach(inside) {
    await inside.evaluate((element) => {
      const frame = document.createElement("iframe");
      frame.style = "position: fixed; inset: 0; width: 1000px; height: 900px; z-index: 9999";
      document.body.append(frame);
      const app = element.closest(".application");
      // This is what Firefox does to them.
      for (const card of app.querySelectorAll("tercet-card")) Object.setPrototypeOf(card, HTMLElement.prototype);
      frame.contentDocument.body.append(app);
    });
    return inside.page().frameLocator("iframe");
  }

  test("keeps its cards working, and draws an answer that arrives there", async ({ table }) => {
    const gm = await table.join("gm");
    await challenge(table, gm, BRAM, JUNO, [2, 2, 2, 3], "Physical");
    await press(gm, "Pop out chat log");
    const detached = await detach(gm.locator("#chat-popout .chat-scroll"));
    await press(detached, `Defend as ${JUNO}`);
    await expect(detached.locator("tercet-card[data-embedded] .total")).toBeVisible();
  });

  test("is the parent of a dialog that its sheet opens, as the main window's sheets are not", async ({
    table,
    generation,
  }) => {
    const page = await table.join("player1");
    const parentOfDialog = () =>
      dialog(page).evaluate((form) => foundry.applications.instances.get(form.closest(".application").id).parent?.id);
    const sheet = await openSheet(page, WREN);
    await press(sheet, /^Assault /);
    expect(await parentOfDialog()).toBeUndefined();
    await page.keyboard.press("Escape");

    const detached = await detach(sheet);
    await press(detached, /^Assault /);
    const sheetId = await page.evaluate((name) => game.actors.getName(name).sheet.id, WREN);
    expect(await parentOfDialog()).toBe(generation >= 14 ? sheetId : undefined);
  });
});

test("keys, commands and links use the selected token before the assigned character @v13", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.keyboard.press("Shift+K");
  await expect(warning(gm)).toContainText("Select a character’s token first");
  for (const page of [player, gm]) await page.keyboard.press("Shift+P");
  await expect(gm.getByRole("dialog", { name: "Party" })).toBeVisible();
  await player.keyboard.press("Shift+L");
  await expect(waitingList(player)).toBeVisible();
  await expect(player.getByRole("dialog", { name: "Party" })).toHaveCount(0);

  await beginFight(table, gm, []);
  await player.evaluate(
    async (name) => void (await game.user.update({ character: game.actors.getName(name).id })),
    WREN,
  );
  async function expectDialog(title) {
    await expect(player.getByRole("form", { name: title })).toBeVisible();
    await player.keyboard.press("Escape");
    await expect(dialog(player)).toHaveCount(0);
  }
  await player.keyboard.press("Shift+K");
  await expectDialog(`Action: ${WREN}`);

  await openTab(player, "Tokens");
  await press(player, `Select ${JUNO}`);
  await openTab(player, "Chat");
  await player.keyboard.press("Shift+K");
  await expectDialog(`Task: ${JUNO}`);

  for (const command of ["/task 3 vs 2", "/action 2", "Try [[/task 3 vs 2]]{the lock}"]) {
    await type(player, command);
    await table.settle();
  }
  await press(player.locator("#chat"), "the lock");
  const rollers = () => player.evaluate(() => game.messages.filter(({ isRoll }) => isRoll).map(({ alias }) => alias));
  await expect.poll(rollers).toEqual([JUNO, WREN, JUNO]);
});

test("a migration's write redraws a card, and neither announces it nor has an extra defend", async ({ table }) => {
  const gm = await table.join("gm");
  await configure(gm, "extrasDefend", false);
  await beginFight(table, gm, ["Lefty"]);
  await challenge(table, gm, JUNO, "Lefty", [2, 2, 2, 3], "Physical");
  await configure(gm, "extrasDefend", true);
  await table.reload(gm);
  await gm.evaluate(async () => {
    await game.messages.contents[0].update({ "system.label": "An old blow" }, { migrating: true });
  });
  await table.settle();
  await expect(card(gm, 0)).toContainText("An old blow");
  await expect(gm.locator(".tercet-announcer")).toBeEmpty();
  expect(await gm.evaluate(() => game.messages.size)).toBe(1);
});

test.describe("with 3D dice", () => {
  test.use({ dice3d: true });

  test("a skipped throw holds nothing back", async ({ table }) => {
    const player = await table.join("player1");
    for (const skip of ["early", "late"]) {
      await table.setDice3d({ skip });
      const id = await macro(player, "doubles", { ...DOUBLES.macro, faces: [3, 3, 1, 2] });
      await expect(cardOn(player, id), skip).toContainText(DOUBLES.first, { timeout: 5000 });
    }
  });

  test("an NPC's Skill throw is hidden where NPCs' rolls are", async ({ table }) => {
    const gm = await table.join("gm");
    await table.setDice3d({ hideNpcRolls: true });
    const owners = await gm.evaluate((name) => Object.keys(game.actors.getName(name).ownership), JUNO);
    await arrange(gm, JUNO, { ownership: Object.fromEntries(owners.map((id) => [id, 0])) });
    const sheet = await openSheet(gm, JUNO);
    await press(sheet, "Advancement");
    await press(sheet, "Lockpicking, a throw of 2 dice 1 Plot Point");
    await expectValue(gm, JUNO, "plot.value").toBe(23);
    expect(await table.diceShown(gm)).toEqual([]);
  });
});
