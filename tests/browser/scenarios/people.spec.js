import * as action from "../action/steps.js";
import {
  arrange,
  button,
  card,
  cardOn,
  dialog,
  expectValue,
  press,
  showTo,
  submit,
  toolbar,
  valueOf,
  warning,
} from "../support/play.js";
import { expect, test, USERS } from "../support/table.js";
import * as task from "../task/steps.js";
import { applyButton, closeSheets, DOUBLES, GAMES, TASK } from "./games.js";

const messages = (page) => page.locator("#chat tercet-card");

for (const game of GAMES) {
  const { name, one, two } = game;
  const [hurt, after] = game.hurt;

  test(`S1 S8 ${name}: a player answers the GM, and a choice reaches every linked card`, async ({ table }) => {
    const pages = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
    const [gm, player] = pages;
    const request = await game.post(table, gm, [one]);
    await game.answer(player, request, one);
    const before = table.writes.length;
    const answer = await game.roll(table, player);
    expect(table.writes.length - before).toBe(1);
    for (const page of pages) await expect(cardOn(page, request).locator(".answered")).toContainText(game.first);
    await game.choose(table, cardOn(player, answer));
    for (const page of pages) {
      await expect(cardOn(page, request).locator(".answered")).toContainText(game.chosen);
      await expect(cardOn(page, answer)).toContainText(game.chosen);
    }
  });

  test(`S1 S2 S16 ${name}: with no GM, scene or token, players settle a blow between them`, async ({ table }) => {
    const [gm, first, second] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
    await table.leave(gm);
    expect(await first.evaluate(() => [game.scenes.size, game.users.activeGM?.id])).toEqual([0, undefined]);
    const blow = await game.strike(table, first, second);
    await expect(applyButton(cardOn(first, blow))).toBeDisabled();
    const before = table.writes.length;
    await applyButton(cardOn(second, blow)).click();
    await expectValue(first, two, hurt).toBe(after(1));
    await expect(cardOn(first, blow)).toContainText(`Applied to ${two}`);
    expect(table.writes.slice(before).map(({ type }) => type)).toEqual(["Actor"]);
    await expect(cardOn(await table.join("gm"), blow)).toContainText(`Applied to ${two}`);
  });

  test(`S3 ${name}: two GMs and two tabs press Apply, and it applies once`, async ({ table }) => {
    const [gm, victim] = [await table.join("gm"), await table.join("player2")];
    const blow = await game.strike(table, gm, victim);
    const pages = [gm, await table.join("gm2"), victim, await table.join("player2")];
    for (const page of pages) await applyButton(cardOn(page, blow)).focus();
    await table.together(() => Promise.all(pages.map((page) => page.keyboard.press("Enter"))));
    for (const page of pages) await expectValue(page, two, hurt).toBe(after(1));
    await press(cardOn(gm, blow), /^Undo/);
    await expectValue(victim, two, hurt).toBe(after(0));
  });

  test(`S4 ${name}: three answers in one instant are all kept`, async ({ table }) => {
    table.write({
      action: "create",
      type: "User",
      data: [{ _id: "player0000000003", seat: "player3", name: "Player 3", role: 1 }],
    });
    const gm = await table.join("gm");
    await gm.evaluate(async (name) => {
      await Actor.create({
        ...game.actors.getName(name).toObject(),
        name: "Third",
        ownership: { player0000000003: 3 },
      });
    }, one);
    const players = [await table.join("player1"), await table.join("player2"), await table.join("player3")];
    const request = await game.post(table, gm, []);
    for (const [index, page] of players.entries()) await game.answer(page, request, [one, two, "Third"][index]);
    await table.together(() => Promise.all(players.map((page) => dialog(page).locator("[type=submit]").click())));
    const answers = (page) => cardOn(page, request).locator(".answered");
    await expect(answers(gm)).toHaveCount(3);
    for (const page of players) await expect(answers(page)).toHaveText(await answers(gm).allTextContents());
  });

  test(`S4 ${name}: of two answers for one character, the same one counts everywhere`, async ({ table }) => {
    const pages = [await table.join("gm"), await table.join("player1")];
    const request = await game.post(table, pages[0], [one]);
    for (const page of pages) await game.answer(page, request, one);
    await table.together(() => Promise.all(pages.map((page) => dialog(page).locator("[type=submit]").click())));
    const discounted = (page) => messages(page).filter({ hasText: "another answer for this character" });
    await expect(discounted(pages[0])).toHaveCount(1);
    await expect(discounted(pages[1])).toHaveAttribute(
      "data-card",
      await discounted(pages[0]).getAttribute("data-card"),
    );
    for (const page of pages) await expect(cardOn(page, request).locator(".answered")).toHaveCount(1);
  });

  test(`S5 ${name}: under lag, a double click rolls once and applies once, and shows at once`, async ({ table }) => {
    const [first, second] = [await table.join("player1"), await table.join("player2")];
    const blow = await game.strike(table, first, second);
    await closeSheets(first);
    await game.open(first, one);
    await table.dice(first, game.faces);
    const [cards, before] = [await messages(first).count(), table.writes.length];
    table.setLag(400);
    for (const control of [dialog(first).locator("[type=submit]"), applyButton(cardOn(second, blow))]) {
      await table.together(async () => {
        await control.dblclick();
        await expect(control).toHaveAttribute("aria-busy", "true");
        await control.click();
      });
    }
    await expect(messages(first)).toHaveCount(cards + 1);
    await expectValue(first, two, hurt).toBe(after(1));
    expect(table.writes.slice(before).map(({ type }) => type)).toEqual(["ChatMessage", "Actor"]);
  });

  test(`S6 ${name}: the GM and the owner apply two hits at once, and both count`, async ({ table }) => {
    const [gm, victim] = [await table.join("gm"), await table.join("player2")];
    const first = await game.strike(table, gm, victim);
    for (const page of [gm, victim]) await closeSheets(page);
    const second = await game.strike(table, gm, victim);
    await table.together(() =>
      Promise.all([applyButton(cardOn(gm, first)).click(), applyButton(cardOn(victim, second)).click()]),
    );
    for (const page of [gm, victim]) await expectValue(page, two, hurt).toBe(after(2));
  });

  test(`S39 ${name}: two hits applied in quick succession leave what they would one by one`, async ({ table }) => {
    const [gm, victim] = [await table.join("gm"), await table.join("player2")];
    const hits = [];
    while (hits.length < 2) {
      hits.push(cardOn(gm, await game.strike(table, gm, victim)));
      for (const page of [gm, victim]) await closeSheets(page);
    }
    const oneByOne = async (name) => {
      for (const hit of hits) {
        await press(hit, name);
        await table.settle();
      }
    };
    await oneByOne(/^Apply to/);
    const receipts = await valueOf(gm, two, "receipts");
    await oneByOne(/^Undo/);
    await expectValue(gm, two, hurt).toBe(after(0));

    await table.together(async () => {
      for (const hit of hits) await applyButton(hit).click();
    });
    await expectValue(gm, two, hurt).toBe(after(2));
    expect(await valueOf(gm, two, "receipts")).toEqual(receipts);
  });

  test(`S7 ${name}: a forged or impossible answer does not count, and breaks no log`, async ({ table }) => {
    const [gm, owner, forger] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
    const request = await game.post(table, gm, [one]);
    await game.answer(owner, request, one);
    const answer = await game.roll(table, owner);
    await forger.evaluate(async (id) => {
      await ChatMessage.create(
        { ...game.messages.get(id).toObject(), _id: "0000000000000000", author: game.user.id },
        { keepId: true },
      );
    }, answer);
    await expect(cardOn(gm, "0000000000000000")).toContainText("its author may not speak for that character");
    await expect(cardOn(gm, answer)).not.toContainText("does not count");

    await owner.evaluate(([id, system]) => void game.messages.get(id).update({ system }), [answer, game.impossible]);
    await table.settle();
    await table.reload(forger);
    for (const page of [gm, owner, forger]) {
      await expect(cardOn(page, answer)).toContainText("This card is broken");
      await expect(cardOn(page, request).locator(".answered")).toHaveCount(0);
    }
    await game.answer(owner, request, one);
    await game.roll(table, owner);
    await expect(cardOn(forger, request).locator(".answered")).toHaveCount(1);
  });

  test(`${name}: the GM rolls for an absent player, closes the request, and it stops waiting`, async ({ table }) => {
    const [gm, other] = [await table.join("gm"), await table.join("player2")];
    const request = await game.post(table, gm, [one, two]);
    await press(toolbar(other), "Waiting for me: 1");
    await press(other.locator(".tercet.page"), /Answer$/);
    await expect(cardOn(other, request).locator("article")).toBeFocused();
    await game.answer(other, request, two);

    await game.answer(gm, request, one);
    const answer = await game.roll(table, gm);
    await press(cardOn(gm, request), "Close the request");
    await expect(toolbar(other)).toContainText("Waiting for me: 0");
    await dialog(other).locator("[type=submit]").click();
    await expect(other.locator("#notifications")).toContainText("This request is closed");

    const absent = await table.join("player1");
    expect(await absent.evaluate((id) => game.messages.get(id).author.id, answer)).toBe(USERS.player1);
    await game.choose(table, cardOn(absent, answer));
    await expect(cardOn(gm, request)).toContainText(game.chosen);
  });
}

test("S2 a clock's ticks say that they wait for the GM, and are there on the GM's return", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.evaluate(() => void Actor.create({ name: "Alarm", type: "actionClock", ownership: { default: 2 } }));
  await table.leave(gm);
  await action.attempt(player, action.WREN, "Grasp", "Cut the wire");
  await action.draft(player, 1).getByLabel("Clock").selectOption({ label: "Alarm" });
  await action.settle(await action.roll(table, player, [6]));
  await expect(card(player)).toContainText("Waiting for the GM.");
  const back = await table.join("gm");
  await expect(toolbar(back)).toContainText("Waiting for me: 1");
  await applyButton(card(back)).click();
  await expectValue(player, "Alarm", "ticks.value").toBe(2);
});

test("S5 under lag, a double click on a Push, a paid reroll or a nudge does it once", async ({ table }) => {
  const page = await table.join("player1");
  table.setLag(400);
  const twice = async (control, writes) => {
    await table.settle();
    const before = table.writes.length;
    await table.together(async () => {
      await control.dblclick();
      await expect(control).toHaveAttribute("aria-busy", "true");
    });
    expect(table.writes.length - before).toBe(writes);
  };
  await arrange(page, action.WREN, { "system.edge.value": 3 });
  await action.attempt(page, action.WREN, "Grasp", "Lift the key");
  await press(await action.roll(table, page, [1]), "Best dice in order");
  await twice(button(card(page), /^Push: Edge/), 2);
  await expectValue(page, action.WREN, "edge.value").toBe(2);

  await closeSheets(page);
  await TASK.open(page, TASK.one);
  await task.hold(cardOn(page, await TASK.roll(table, page)), 1);
  await twice(button(card(page), /^Reroll /), 2);
  await expectValue(page, TASK.one, "plot.value").toBe(23);

  await closeSheets(page);
  await DOUBLES.open(page, DOUBLES.one);
  await table.dice(page, [3, 3, 6, 6, 1]);
  await submit(page);
  await twice(button(card(page), "+1 Outcome"), 1);
  await expect(card(page)).toContainText("1 nudge left");
});

test("S7 cards that point at each other, and a player's own request, do no harm", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const request = await GAMES[0].post(table, gm, []);
  await player.evaluate(async (id) => {
    const { system, type } = game.messages.get(id).toObject();
    const [a, b] = ["aaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbb"];
    await ChatMessage.create({ _id: a, type, system: { ...system, request: b, automatic: true } }, { keepId: true });
    await ChatMessage.create({ _id: b, type: "taskRoll", system: { request: a, core: 3 } }, { keepId: true });
  }, request);
  await expect(cardOn(gm, "aaaaaaaaaaaaaaaa")).toContainText("This does not count");
  await expect(button(cardOn(player, "aaaaaaaaaaaaaaaa"), /^Answer/)).toHaveCount(0);
  await expect(cardOn(gm, "bbbbbbbbbbbbbbbb")).toContainText("This card is broken");
  await expect(button(cardOn(player, request), /^Answer/)).toBeVisible();
});

test("S8 the attacker's reroll turns the defender's card, and marks its damage as out of date", async ({ table }) => {
  const [first, second] = [await table.join("player1"), await table.join("player2")];
  const blow = await TASK.strike(table, first, second);
  await applyButton(cardOn(second, blow)).click();
  await task.reroll(table, card(first, -2), [5, 5], [1, 1]);
  for (const page of [first, second]) await expect(cardOn(page, blow)).toContainText("Out of date, still applied");
  await press(cardOn(second, blow), /^Undo/);
  await expectValue(first, TASK.two, "core.value").toBe(4);
});

test("a roll that someone helps with cannot be for its roller alone", async ({ table }) => {
  const page = await table.join("player1");
  await action.attempt(page, action.WREN, "Grasp", "Lift the key");
  await action.assistedBy(page, action.OSRIC);
  await showTo(page, "self");
  await press(dialog(page), "Roll");
  await expect(warning(page)).toContainText("cannot be for yourself alone");
  await expect(messages(page)).toHaveCount(0);
  await dialog(page).locator("[name=help]").selectOption("");
  await submit(page);
  await expect(messages(page)).toHaveCount(1);
});

test("a challenge that its rival could never see, or from a deleted character, is refused", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await task.attempt(page, TASK.one, "Roll", "Contest", TASK.two);
  await showTo(page, "self");
  await press(dialog(page), "Roll");
  await expect(page.locator("#notifications")).toContainText("cannot be for yourself alone");
  await dialog(page).getByLabel("Who sees it").selectOption("public");
  await gm.evaluate((name) => void game.actors.getName(name).delete(), TASK.one);
  await table.settle();
  await press(dialog(page), "Roll");
  await expect(page.locator("#notifications")).toContainText(`${TASK.one} is no longer in this world`);
  await expect(messages(gm)).toHaveCount(0);
});

test("a click on a card that the GM deletes in the same instant is told that the card is gone", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await action.attempt(player, action.WREN, "Grasp", "Lift the key");
  const key = await action.roll(table, player, [6]);
  table.expectError(/Error notification: ChatMessage "\w+" does not exist/);
  await table.together(async () => {
    await gm.evaluate(() => void game.messages.contents.at(-1).delete());
    await expect.poll(() => table.server.held()).toBe(1);
    await press(key, "Best dice in order");
  });
  await expect(player.locator("#notifications")).toContainText("This card was deleted.");
});
