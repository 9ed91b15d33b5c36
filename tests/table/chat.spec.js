import fs from "node:fs";
import { RAT, USERS, WORLD, expect, openTab, test } from "./support.js";

async function say(page, text) {
  await page.getByLabel("Chat message").fill(text);
  await page.keyboard.press("Enter");
}

test("each roll mode shows its result to the right people @v13", async ({ table }) => {
  const pages = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const [gm, roller, other] = pages;
  await table.dice(roller, [1, 2, 3, 4]);
  for (const label of ["Public roll", "Private GM roll", "Blind GM roll", "Self roll"]) {
    await roller.getByLabel("Roll mode").selectOption({ label });
    await say(roller, "/r 1d6");
    await table.settle();
  }
  await gm.evaluate((id) => ChatMessage.create({ content: "Psst", whisper: [id] }), USERS.player1);
  await expect(gm.locator(".dice-total")).toHaveText(["1", "2", "3", "?"]);
  await expect(roller.locator(".dice-total")).toHaveText(["1", "2", "?", "4"]);
  await expect(roller.getByText("Psst")).toBeVisible();
  await table.settle();
  await expect(other.locator(".message-content")).toHaveText([/1/, /\?/, /\?/, /\?/]);

  await gm.locator(".message", { hasText: "Psst" }).getByLabel("Reveal to everyone").click();
  await expect(other.getByText("Psst")).toBeVisible();
});

test("one message is kept up to date in the log, both pop-outs and a notification", async ({ table }) => {
  const gm = await table.join("gm");
  await openTab(gm, "Actors");
  await gm.evaluate(() => ChatMessage.create({ content: "Before", flags: { core: { canPopout: true } } }));
  await gm.locator("#chat-notifications").getByLabel("Pop out message").click();
  await gm.evaluate(() => ui.chat.renderPopout());
  await gm.evaluate(() => game.messages.contents[0].update({ content: "After" }));
  await expect(gm.locator(".message-content")).toHaveText(Array(4).fill("After"));
  await gm.evaluate(() => game.messages.contents[0].delete());
  await expect(gm.locator(".message, .chat-popout")).toHaveCount(0);
});

test("a hook can claim a command, an unknown one is refused, and inline rolls are fixed once @v13", async ({
  table,
}) => {
  table.expectError(/not a valid chat message command/);
  const gm = await table.join("gm");
  await gm.evaluate(() => Hooks.on("chatMessage", (_log, text) => !text.includes("/mine")));
  await say(gm, "/mine");
  await say(gm, "/other");
  await expect(gm.getByLabel("Chat message")).toHaveValue("/other");
  await table.dice(gm, [4]);
  await say(gm, "I deal [[1d6+1]]");
  await table.settle();
  await table.reload(gm);
  await expect(gm.locator(".message-content")).toHaveText(["I deal 5"]);
});

test("rolls are summed, saved and rebuilt @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await table.dice(gm, [2, 6, 4, 3, 1]);
  const totals = await gm.evaluate(async () => {
    const rolls = [];
    for (const formula of ["0d6", "2d6kh - 2 * @x", "{2d6, 1} + 1"])
      rolls.push(await new Roll(formula, { x: 2 }).evaluate());
    const die = new foundry.dice.terms.Die({ number: 2, faces: 6 });
    die.results.push({ result: 5, active: true });
    rolls.push(Roll.fromTerms([await die.evaluate()]));
    return rolls.map((roll) => Roll.fromJSON(JSON.stringify(roll))).map(({ total, dice }) => [total, dice[0].values]);
  });
  expect(totals).toEqual([
    [0, []],
    [2, [6]],
    [9, [4, 3]],
    [6, [5, 1]],
  ]);
});

test("dice that a test does not script come from a seed, one for each page", async ({ table }) => {
  const roll = (page) => page.evaluate(async () => (await new Roll("60d6").evaluate()).dice[0].values);
  const gm = await table.join("gm");
  const faces = await roll(gm);
  expect(new Set(faces)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  expect(await roll(await table.reload(gm))).toEqual(faces);
  expect(await roll(await table.join("player1"))).not.toEqual(faces);
});

test("a user can enter their own dice", async ({ table }) => {
  const gm = await table.join("gm", { settings: { "core.manualDice": true } });
  await table.dice(gm, [1]);
  await say(gm, "/r 2d6");
  await gm.getByLabel("Die 1").fill("6");
  await gm.getByRole("button", { name: "Submit Rolls" }).click();
  await expect(gm.locator(".dice-total")).toHaveText("7");
});

test.describe("with a long log", () => {
  const ChatMessage = Array.from({ length: 150 }, (_, n) => ({ author: USERS.gm, content: `Line ${n}`, timestamp: n }));
  test.use({ seed: { ...WORLD, ChatMessage } });

  test("the log follows neither an update nor the showing of its tab", async ({ table }) => {
    const gm = await table.join("gm");
    await gm.evaluate(() => game.messages.contents.at(-1).update({ content: "<p>Tall</p>".repeat(9) }));
    await table.settle();
    await openTab(gm, "Actors");
    await openTab(gm, "Chat");
    expect(await gm.evaluate(() => ui.chat.isAtBottom)).toBe(false);
  });

  test("older messages are drawn on scrolling up", async ({ table }) => {
    const gm = await table.join("gm");
    await expect(gm.locator(".message")).toHaveCount(100);
    await expect(gm.getByText("Line 149")).toBeInViewport();
    await gm.locator(".chat-scroll").evaluate((scroll) => scroll.scrollTo(0, 0));
    await expect(gm.locator(".message")).toHaveCount(150);
    await expect(gm.getByText("Line 50")).toBeInViewport();
  });
});

test.describe("with 3D dice", () => {
  test.use({ dice3d: true });

  test("a skipped throw is never reported to a late listener, and a hidden one needs its speaker", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const post = (id) =>
      gm.evaluate(async (id) => {
        let marked;
        Hooks.once("createChatMessage", (message) => (marked = Boolean(message._dice3danimating)));
        const message = await new Roll("1d6").toMessage({ speaker: { actor: id } });
        const pause = () => new Promise((resolve) => setTimeout(resolve, 0, false));
        await pause();
        const settled = await Promise.race([game.dice3d.waitFor3DAnimationByMessageID(message.id), pause()]);
        return [marked, Boolean(message._dice3danimating), settled];
      }, id);
    await table.setDice3d({ skip: "early" });
    expect(await post()).toEqual([false, false, false]);
    await table.setDice3d({ skip: "late" });
    expect(await post()).toEqual([true, false, false]);
    await table.setDice3d({ skip: null, hideNpcRolls: true });
    expect(await post(RAT)).toEqual([true, false, false]);
    await expect(gm.locator(".message:visible")).toHaveCount(3);
    await gm.evaluate(async (actor) => {
      const roll = await new Roll("1d6").evaluate();
      for (const speaker of [{ actor }, undefined])
        void game.dice3d.showForRoll(roll, game.user, false, null, false, null, speaker);
    }, RAT);
    expect(await table.diceShown(gm)).toHaveLength(1);
  });

  test("a card waits for its dice, which only its audience sees", async ({ table }) => {
    const [gm, roller, other] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
    await table.dice(roller, [3, 5, 6]);
    await say(roller, "/gmr 2d6");
    await table.settle();
    await expect(gm.locator(".message")).toBeHidden();
    await table.landDice();
    await expect(gm.locator(".message")).toBeVisible();

    await roller.evaluate(async (gm) => {
      void game.dice3d.showForRoll(await new Roll("1d6").evaluate(), game.user, true, [gm], true);
    }, USERS.gm);
    const faces = async (page) => (await table.diceShown(page)).map((shown) => shown.faces);
    expect([await faces(gm), await faces(roller), await faces(other)]).toEqual([[[3, 5], [6]], [[3, 5]], []]);
  });
});

test("a collapsed sidebar turns cards into notifications, until it is opened; the log exports", async ({ table }) => {
  const gm = await table.join("gm", { sidebar: "collapsed" });
  await gm.evaluate(() => {
    Hooks.on("collapseSidebar", (_sidebar, collapsed) => (globalThis.collapsed = collapsed));
    ui.sidebar.changeTab("chat", "primary");
  });
  await table.dice(gm, [2, 3]);
  await say(gm, "/r 2d6 # Luck");
  await expect(gm.locator("#chat-notifications .dice-total")).toHaveText("5");
  await expect(gm.locator("#chat")).toBeHidden();
  await expect(gm.locator("#ui-left #players, #ui-top, #ui-bottom #hotbar, #ui-right #sidebar")).toHaveCount(4);
  await openTab(gm, "Chat");
  await expect(gm.locator("#chat .dice-total")).toBeVisible();
  expect(await gm.evaluate(() => [ui.sidebar.expanded, globalThis.collapsed])).toEqual([true, false]);
  const [download] = await Promise.all([gm.waitForEvent("download"), gm.getByLabel("Export Chat Log").click()]);
  expect(fs.readFileSync(await download.path(), "utf8")).toMatch(/] Gamemaster\n5\n2d6 = 5 = 5$/);
  await gm.getByLabel("Pop out chat log").click();
  await expect(gm.locator("#chat-popout > .window-header")).toBeVisible();
  expect(await gm.evaluate(() => ui.sidebar.popouts.chat.id)).toBe("chat-popout");
});
