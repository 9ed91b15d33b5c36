import {
  arrange,
  button,
  card,
  countClicks,
  dialog,
  expectValue,
  openSheet,
  pinned,
  press,
  sameCard,
  submit,
  toolbar,
  unfold,
  warning,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import {
  answer,
  attempt,
  BRAM,
  challenge,
  choose,
  defendWithCore,
  difference,
  JUNO,
  pick,
  preview,
  put,
  reroll,
  roll,
  sentence,
  totals,
  type,
  verdict,
  writeRequest,
} from "./steps.js";

test("T1 a Task, a Saving Throw and a Gut Check are asked and rolled alike", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  for (const kind of ["Task", "Saving Throw", "Gut Check"]) {
    const clicks = await countClicks(gm);
    await press(toolbar(gm), "Request: Task");
    await choose(gm, kind);
    await press(dialog(gm), "The whole party");
    await submit(gm);
    expect(await clicks()).toBeLessThanOrEqual(4);
    await table.settle();
    const request = await pinned(page);
    await answer(request, JUNO);
    await expect(verdict(dialog(page))).toHaveText(kind);
    await expect(await roll(table, page, [1, 2, 3, 4, 3, 4])).toContainText(kind);
    await expect(await sameCard(gm, request)).toContainText(`${JUNO} Success, 10 against 7`);
  }
});

test("T2 the GM settles a request without dice, with a reason", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await writeRequest(gm, [JUNO], "Hard");
  await submit(gm);
  await expect(button(card(page), `Answer as ${JUNO}`)).toBeVisible();
  await expect(button(card(page), "No roll is needed")).toHaveCount(0);
  await press(card(gm), "No roll is needed");
  await dialog(gm).getByRole("combobox", { name: "Why" }).selectOption("obvious");
  await submit(gm);
  await expect(verdict(card(page))).toHaveText("Success");
  await expect(card(page)).toContainText("The result is obvious.");
  await expect(button(card(page), `Answer as ${JUNO}`)).toHaveCount(0);
  await press(card(gm), "Reopen");
  await expect(verdict(card(page))).toHaveText("Hard");
});

test("a hidden difficulty keeps its dice, odds and result from the player until revealed", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await writeRequest(gm, [JUNO], "Brutal");
  await pick(gm, "Hide the difficulty");
  await submit(gm);
  await answer(card(page), JUNO);
  await expect(dialog(page)).not.toContainText(/Brutal|%/);
  const rolled = await roll(table, page, [1, 2, 3, 4, 5, 5, 5, 5, 5, 4]);
  await expect(totals(rolled)).toHaveText(["10"]);
  expect(await page.locator("#chat").innerHTML()).not.toMatch(/Brutal|Failure|Difference|showing 5|carrying/);
  await expect(totals(card(gm))).toHaveText(["10", "29"]);
  await unfold(card(gm, 0));
  await press(card(gm, 0), "Reveal the difficulty");
  await expect(difference(rolled)).toHaveText("−19");
});

test("an answer that changes the request's difficulty does not count", async ({ table }) => {
  const gm = await table.join("gm");
  await writeRequest(gm, [JUNO], "Hard");
  await submit(gm);
  await press(card(gm), `Roll for ${JUNO}`);
  const rolled = await roll(table, gm, [1, 2]);
  await gm.evaluate(async () => void (await game.messages.contents.at(-1).update({ "system.difficulty": 1 })));
  await expect(rolled).toContainText("This card is broken");
  await expect(button(card(gm, 0), `Roll for ${JUNO}`)).toBeVisible();
});

test("T7 T9 a contest has one Difference, signed for each side, and follows a reroll", async ({ table }) => {
  const [juno, bram] = [await table.join("player1"), await table.join("player2")];
  const sheet = await openSheet(juno, JUNO);
  const [ours, theirs] = [await countClicks(juno), await countClicks(bram)];
  await press(sheet, /^Roll 4/);
  await choose(juno, "Contest", BRAM);
  const grab = await roll(table, juno, [1, 2, 3, 4]);
  await answer(card(bram), BRAM);
  // Four dice beat 10 in 1,090 throws of 1,296.
  await expect(preview(bram)).toContainText("84% to succeed");
  const reply = await roll(table, bram, [4, 3, 2, 1]);
  expect(Math.max(await ours(), await theirs())).toBeLessThanOrEqual(5);
  for (const page of [juno, bram])
    await expect(sentence(await sameCard(page, grab))).toHaveText(`${JUNO} and ${BRAM} tie`);

  await reroll(table, grab, [1], [5]);
  await expect(sentence(grab)).toHaveText(`${JUNO} beats ${BRAM}: a Difference of 4`);
  await expect(difference(grab)).toHaveText(["+4", "−4"]);
  await expect(difference(reply)).toHaveText("−4");
  await expect(button(reply, /^Try again/)).toHaveCount(0);
  await press(await sameCard(juno, reply), "Narrate");
  await type(juno, "What happens", "Mine.");
  await submit(juno);
  await expect(reply).toContainText("Mine.");
});

test("an attack takes five clicks a side, and the defender's odds follow a reroll", async ({ table }) => {
  const [juno, bram] = [await table.join("player1"), await table.join("player2")];
  const sheet = await openSheet(juno, JUNO);
  const [ours, theirs] = [await countClicks(juno), await countClicks(bram)];
  await press(sheet, /^Roll 4/);
  await choose(juno, "Contest", BRAM, "Physical");
  const swing = await roll(table, juno, [1, 2, 3, 4]);
  expect(await ours()).toBeLessThanOrEqual(5);
  await defendWithCore(card(bram), BRAM);
  await expect(preview(bram)).toContainText("90% to succeed");
  await reroll(table, swing, [1], [5]);
  // Four dice reach 14 in 721 throws of 1,296.
  await expect(preview(bram)).toContainText("56% to succeed");
  await press(await roll(table, bram, [1, 2, 1, 2]), `Apply to ${BRAM}: −1 Core Die`);
  await expectValue(bram, BRAM, "core.value").toBe(3);
  expect(await theirs()).toBeLessThanOrEqual(5);
});

test("an answer starts from the last picks for its kind of roll, and its request lists the latest attempt", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const ask = async (kind) => {
    await writeRequest(gm, [JUNO], kind, "Medium");
    await submit(gm);
    await table.settle();
    const request = await pinned(gm);
    await press(request, `Roll for ${JUNO}`);
    return request;
  };
  const pool = preview(gm).locator(".pool .count");
  const first = await ask("Task");
  await pick(gm, "Lockpicking");
  await press(await roll(table, gm, [1, 1, 1, 2, 5, 5]), "Try again, carrying +6");
  await expect(verdict(await roll(table, gm, [1, 1, 1, 2]))).toHaveText("Success");
  await expect(first).toContainText(`${JUNO} Attempt 2: Success, 14 against 10`);
  await ask("Task");
  await expect(pool).toHaveText("4 dice +3");
  await gm.keyboard.press("Escape");
  await ask("Gut Check");
  await expect(pool).toHaveText("4 dice");
});

test("T7 T11 a tied attack misses, and an attacker's sixes only raise the total", async ({ table }) => {
  const gm = await table.join("gm");
  const tied = await challenge(table, gm, JUNO, BRAM, [1, 2, 3, 4], "Physical");
  await defendWithCore(tied, BRAM);
  await expect(button(await roll(table, gm, [4, 3, 2, 1]), /^Apply/)).toHaveCount(0);
  await expect(sentence(tied)).toHaveText(`${BRAM} dodges ${JUNO}`);

  const sixes = await challenge(table, gm, JUNO, BRAM, [6, 6, 6, 6, 1, 1, 1, 2], "Physical");
  await defendWithCore(sixes, BRAM);
  await type(gm, "Other points", 20);
  await roll(table, gm, [1, 2, 3, 4]);
  await expect(totals(sixes)).toHaveText(["29", "30"]);
  await expect(sentence(sixes)).toHaveText(`${BRAM} dodges ${JUNO}`);
});

test("T16 a hero survives a mortal blow on their Stats, and loses a point for good", async ({ table }) => {
  const [juno, bram] = [await table.join("player1"), await table.join("player2")];
  await attempt(bram, BRAM, "Strength", "Contest", JUNO, "Physical");
  await roll(table, bram, [5, 5, 5, 5, 4, 3]);
  await defendWithCore(card(juno), JUNO);
  const blow = await roll(table, juno, [1, 2, 3, 4]);
  await expect(blow).toContainText("4 damage: it takes 4 Core Dice. Mortal!");
  await expect(button(card(bram), /^Apply/)).toBeDisabled();
  await press(blow, "Put it on Stats");
  await type(juno, "Strength", 3);
  await juno.keyboard.press("Enter");
  await expect(warning(juno)).toContainText("Strength: 3 is above the limit of 2");
  await type(juno, "Strength", 2);
  await dialog(juno).getByRole("combobox").selectOption("charisma");
  await submit(juno);
  await press(blow, `Apply to ${JUNO}: −2 Core Dice, −2 Strength, −1 Charisma for good, knocked out`);
  const sheet = await openSheet(juno, JUNO);
  await expect(sheet).toContainText("Knocked out");
  await expect(button(sheet, /^Strength −/)).toHaveText("Strength −3 2 damage");
  await expect(button(sheet, "Charisma −1")).toBeVisible();
  await expect(button(sheet, "Roll 2 Core Dice")).toBeVisible();
  await expect(blow).toContainText("Applied to");
  await press(blow, /^Undo/);
  await expect(button(sheet, "Strength −1")).toBeVisible();
  await expect(button(sheet, "Charisma +0")).toBeVisible();
  await expectValue(juno, JUNO, "core.value").toBe(4);
});

test("T16 Stats resist by the kind of blow, and death waits for the GM", async ({ table }) => {
  const gm = await table.join("gm");
  const fall = async (damage, faces) => {
    await attempt(gm, BRAM, "Roll", "Saving Throw", "Brutal", damage);
    return roll(table, gm, [1, 1, 1, 2, ...faces]);
  };
  const twenty = [4, 4, 4, 4, 4, 5];
  await expect(await fall("Physical", twenty)).toContainText("3 damage: it takes 3 Core Dice. Knockout!");
  await expect(await fall("Emotional", twenty)).toContainText("4 damage: it takes 4 Core Dice. Mortal!");
  const graze = await fall("Physical", [1, 1, 1, 1, 1, 2]);
  await expect(graze.locator(".blow p")).toHaveText("1 damage: it takes 1 Core Die.");
  await unfold(graze);
  await press(graze, "Overrule");
  await type(gm, "Damage", 2);
  await submit(gm);
  await expect(graze.locator(".blow p")).toHaveText("2 damage: it takes 2 Core Dice.");

  await press(await fall("Mental", twenty), `Apply to ${BRAM}: −4 Core Dice, a mortal blow`);
  const sheet = await openSheet(gm, BRAM);
  await expect(sheet).toContainText("Mortally wounded");
  await expectValue(gm, BRAM, "dead").toBe(false);
  await press(sheet, "Confirm the death");
  await expect(sheet).toContainText("Dead");
});

test("the GM answers for a rival with no sheet, with a typed pool", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await attempt(page, JUNO, "Roll", "Contest", "A rival with no sheet", "Physical");
  await type(page, "The rival's name", "A goose");
  const swipe = await roll(table, page, [5, 5, 4, 4]);
  await expect(swipe).toContainText("Waiting for the GM.");
  await answer(card(gm), "A goose");
  await type(gm, "Core Dice", 2);
  await type(gm, "Stats against damage", 4);
  await expect(await roll(table, gm, [2, 3])).toContainText("2 damage: it takes 2 Core Dice. Mortal!");
  await expect(sentence(swipe)).toHaveText(`${JUNO} hits A goose: 2 damage, a mortal wound`);
  await expect(totals(swipe)).toHaveText(["18", "5"]);
});

test("T14 Core Dice are shared among actions that each have their own adjustments and rival", async ({ table }) => {
  const [juno, bram] = [await table.join("player1"), await table.join("player2")];
  await attempt(juno, JUNO, "Strength", "Easy");
  await type(juno, "What you try", "Hold the door");
  await press(dialog(juno), "Add a simultaneous action");
  await type(juno, "What you try", "Trip him");
  await pick(juno, "Nimble fingers", "Athletics");
  await choose(juno, "Contest", BRAM, "Physical");
  for (const label of ["Whistle", "Wave"]) {
    await press(dialog(juno), "Add a simultaneous action");
    await type(juno, "What you try", label);
  }
  await expect(button(dialog(juno), "Add a simultaneous action")).toHaveCount(0);
  await press(dialog(juno), "Remove this action", "Whistle", "Remove this action");
  const split = await roll(table, juno, [6, 2, 6, 3, 6]);
  await answer(card(bram), BRAM);
  await pick(bram, "Strength", "Wrestling");
  await expect(preview(bram)).not.toContainText("%");
  const reply = await roll(table, bram, [1, 2, 1, 2]);
  await expect(sentence(reply)).toHaveText(`${JUNO} attacks ${BRAM}`);

  await press(split, "Deal them evenly");
  await expect(totals(split)).toHaveText(["6", "15", "6"]);
  await put(split, [3, 2], "Hold the door");
  await put(split, [6, 6], "Trip him");
  // The door is a die short, and loses its 2. Three sixes are no critical here.
  await expect(totals(split)).toHaveText(["3", "19", "6"]);
  await expect(split).toContainText("Against Easy · 50%");
  await reroll(table, split, [3], [4]);
  await table.dice(juno, [5]);
  await press(split, "Confirm");
  await expect(verdict(split)).toHaveText(["Failure", "Success"]);
  await expect(totals(split)).toHaveText(["4", "5", "19", "6", "6"]);
  await expect(sentence(split)).toHaveText(`${JUNO} hits ${BRAM}: 2 damage`);
  await expect(button(reply, `Apply to ${BRAM}: −2 Core Dice`)).toBeEnabled();
  await press(split, "Try again, carrying +3");
  await expect(preview(juno).locator(".pool .count")).toHaveText("3 dice +3");
  await roll(table, juno, [1, 2, 3]);
  await expect(button(split, /^Try again/)).toHaveCount(0);
  await expect(button(split, "Show the next attempt")).toHaveCount(1);
});

test("T12 each attempt leads to the next, and a request follows those that a user may see", async ({ table }) => {
  const [gm, juno, bram] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  await writeRequest(gm, [JUNO], "Task", "Brutal");
  await submit(gm);
  await table.settle();
  const [request, onlooked] = [await pinned(juno), await pinned(bram)];
  await answer(request, JUNO);
  const first = await roll(table, juno, [3, 3, 3, 3, 4, 4, 4, 4, 4, 4]);
  await press(first, /^Try again/);
  const second = await roll(table, juno, [4, 4, 4, 4]);
  await expect(button(first, /^Try again/)).toHaveCount(0);
  await press(first, "Show the next attempt");
  await expect(second.locator("article")).toBeFocused();
  await expect(onlooked).toContainText(`${JUNO} Attempt 2: Failure, 16 against 24`);

  await press(second, /^Try again/);
  await unfold(dialog(juno), "Public");
  await dialog(juno).locator("[name=mode]").selectOption("gm");
  const third = await roll(table, juno, [4, 4, 4, 3]);
  await expect(request).toContainText(`${JUNO} Attempt 3: Failure, 23 against 24`);
  await reroll(table, third, [3], [6]);
  await expect(request).toContainText(`${JUNO} Attempt 3: Success, 26 against 24`);
  await expect(onlooked).toContainText(`${JUNO} Attempt 2: Failure, 16 against 24`);

  await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), await second.getAttribute("data-card"));
  await expect(onlooked).toContainText(`${JUNO} Failure, 12 against 24`);
  await expect(request).toContainText(`${JUNO} Attempt 3: Success, 26 against 24`);
  await expect(button(first, "Show the next attempt")).toBeVisible();
});

test("T12 when the GM tries again for a player, the new card is still that player's", async ({ table }) => {
  const [gm, juno] = [await table.join("gm"), await table.join("player1")];
  await attempt(juno, JUNO, "Roll", "Brutal");
  await roll(table, juno, [3, 3, 3, 3, 4, 4, 4, 4, 4, 4]);
  await press(card(gm), /^Try again/);
  const second = await sameCard(juno, await roll(table, gm, [4, 4, 4, 4]));
  await expect(button(second, "Try again, carrying +8")).toBeEnabled();
});

test("T12 no one can make an attempt for another's character, and a ring of attempts does no harm", async ({
  table,
}) => {
  const [juno, forger] = [await table.join("player1"), await table.join("player2")];
  await attempt(juno, JUNO, "Roll", "Brutal");
  const first = await roll(table, juno, [3, 3, 3, 3, 4, 4, 4, 4, 4, 4]);
  await forger.evaluate(
    async (id) => {
      const [one, two] = ["ringOne000000000", "ringTwo000000000"];
      const source = game.messages.get(id).toObject();
      for (const [_id, card] of [
        ["forged0000000000", id],
        [one, two],
        [two, one],
      ]) {
        const system = { ...source.system, follows: { card, part: "" } };
        await ChatMessage.create({ ...source, _id, system, author: game.user.id }, { keepId: true });
      }
    },
    await first.getAttribute("data-card"),
  );
  await table.settle();
  await expect(juno.locator("#chat tercet-card .verdict")).toHaveCount(4);
  await expect(button(first, /^Try again/)).toBeVisible();
});

test("T15 the tracker orders a round by total, and starts the next one clean", async ({ table }) => {
  const gm = await table.join("gm");
  await arrange(gm, JUNO, { "system.core.value": 2 });
  await gm.evaluate(
    async (names) => {
      const combat = await Combat.create({ active: true });
      await combat.createEmbeddedDocuments(
        "Combatant",
        names.map((name) => ({ actorId: game.actors.getName(name).id })),
      );
      await combat.startCombat();
    },
    [BRAM, JUNO],
  );
  const rows = gm.locator("#combat [data-combatant-id]");
  await expect(rows).toContainText(["Has not declared", "Has not declared"]);
  await attempt(gm, BRAM);
  await type(gm, "Other points", -10);
  await expect(await roll(table, gm, [1, 2, 3, 4])).toContainText("Does not act");
  const shove = await challenge(table, gm, JUNO, BRAM, [3, 4], "Physical");
  await defendWithCore(shove, BRAM);
  await roll(table, gm, [5, 5, 5, 4]);
  await gm.evaluate(async () => void (await game.combat.nextTurn()));
  await expect(rows).toContainText([JUNO, BRAM]);
  await expect(rows).toContainText(["Acts on 7", "Does not act"]);
  await gm.evaluate(async () => void (await game.combat.nextRound()));
  await expect(rows).toContainText(["Has not declared", "Has not declared"]);
});
