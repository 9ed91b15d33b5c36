import {
  arrange,
  button,
  card,
  closeWindow,
  countClicks,
  dialog,
  expectValue,
  newest,
  openSheet,
  sameCard,
} from "../support/play.js";
import { openParty, openTab, press, submit, unfold } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { aimAt, answer, attack, attempt, choose, field, hold, ILSE, odds, preview, roll } from "./steps.js";
import { chooseDefence, sentence, TOBIN, trait, undefended, verdict, writeRequest } from "./steps.js";

test("D2 D8 a request carries the GM's traits and a hidden Difficulty into each answer", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  const clicks = await countClicks(gm);
  await writeRequest(gm, [ILSE], "Slip past the porter", 4);
  await submit(gm);
  expect(await clicks()).toBeLessThanOrEqual(4);

  await writeRequest(gm, [ILSE], "Lift the will", 4);
  await field(gm, "Trait that hinders 1").fill("The porter misses nothing");
  await field(gm, "Suggested score").selectOption("Wits");
  await dialog(gm).getByLabel("Hide the difficulty").check();
  await submit(gm);
  const request = await newest(table, gm);
  await answer(page, ILSE);
  await expect(preview(page)).toContainText("The odds are hidden.");
  await expect(preview(page).locator(".working > div")).toHaveText([/Wits\s*4/, /misses nothing\s*−1/]);
  const lift = await roll(table, page, [3, 3, 6]);
  await expect(lift).not.toContainText(/Difficulty|Failure|Complication/);
  await expect(request).toContainText("Failure · 1 Complication");

  await unfold(request);
  await press(request, "Correct");
  await field(gm, "Difficulty").fill("3");
  await submit(gm);
  await press(request, "Reveal the difficulty");
  await expect(verdict(lift)).toHaveText("Success Outcome +0");
});

test("D9 two players hold a contest in five clicks each, and nudges part equal pairs", async ({ table }) => {
  const [ilse, tobin] = [await table.join("player1"), await table.join("player2")];
  const sheet = await openSheet(ilse, ILSE);
  const [her, his] = [await countClicks(ilse), await countClicks(tobin)];
  await press(sheet, "Wits 4");
  await aimAt(ilse, "Contest", TOBIN);
  await expect(odds(ilse, "Tie")).toBeVisible();
  const stare = await roll(table, ilse, [4, 4, 1, 2]);
  await answer(tobin, TOBIN);
  await field(tobin, "Start from").selectOption({ label: "Wits 3" });
  // Three dice tie a pair of 4s with 4, 4 and any of 1 to 5: 13 throws of 216.
  await expect(odds(tobin, "Tie")).toContainText("6%");
  await roll(table, tobin, [4, 4, 6]);
  for (const seat of [ilse, tobin])
    await expect(sentence(await sameCard(seat, stare))).toHaveText(`${TOBIN} beats ${ILSE}`);
  expect(Math.max(await her(), await his())).toBeLessThanOrEqual(5);
});

test("D2 D9 the GM answers for a rival with no sheet, and an attack that ties misses", async ({ table }) => {
  const gm = await table.join("gm");
  await attack(gm, ILSE, "Physique", TOBIN);
  await trait(gm, "Soft hands");
  await expect(preview(gm).locator(".count")).toHaveText("6 dice");
  await field(gm, "Rival").selectOption("A rival with no sheet");
  await field(gm, "Their name").fill("A porter");
  await expect(preview(gm).locator(".count")).toHaveText("5 dice");
  const lunge = await roll(table, gm, [3, 3, 1, 2, 4]);
  await answer(gm, "A porter");
  await field(gm, "Pool").fill("2");
  await roll(table, gm, [3, 3]);
  await expect(sentence(lunge)).toHaveText(`A porter fends off ${ILSE}`);
});

test("D10 held dice are split among attacks, run out, and lapse with the round", async ({ table }) => {
  const gm = await table.join("gm");
  const tobin = await openSheet(gm, TOBIN);
  await press(tobin, "Defend only");
  await expect(card(gm)).toContainText("3 dice held");
  await expect(tobin).toContainText("3 dice held");
  await closeWindow(tobin);

  const ilse = await attack(gm, ILSE, "Physique", TOBIN);
  const lunge = async (faces) => {
    const thrust = await roll(table, gm, faces);
    await chooseDefence(gm, TOBIN);
    return thrust;
  };
  const splits = dialog(gm).getByRole("radiogroup", { name: "Roll or hold" }).getByRole("radio");
  await expect(splits).toHaveCount(5);
  await expect(splits.last()).toHaveAccessibleName(/Roll 5, hold 0 Hit 66% Stop an attack 39%/);
  const first = await lunge([4, 4, 1, 2, 3]);
  await hold(gm, 2);
  // One die rolls two, a point short.
  const parry = await roll(table, gm, [4, 4]);
  await expect(sentence(first)).toHaveText(`${ILSE} hits ${TOBIN}: 1 damage to Health`);

  await press(ilse, "Attack");
  await expect(dialog(gm)).toContainText("You have already acted this round");
  const second = await lunge([4, 4, 1, 2, 3]);
  await roll(table, gm, [5, 5]);
  await expect(sentence(second)).toHaveText(`${TOBIN} fends off ${ILSE}`);

  await press(ilse, "Attack");
  await hold(gm, 2);
  const third = await roll(table, gm, [1, 1, 3]);
  await expect(third.locator(".asked button")).toHaveText([`Take the hit as ${TOBIN}`]);
  await undefended(table, gm);
  await expect(sentence(third)).toHaveText(`${ILSE} hits ${TOBIN}: 1 damage to Health`);

  await expect(ilse).toContainText("2 dice held");
  await unfold(parry);
  await press(parry, "New round");
  await expect(ilse).not.toContainText("held");
});

test("D10 what a character defends with before acting is gone from their action", async ({ table }) => {
  const gm = await table.join("gm");
  const tobin = await attack(gm, TOBIN, "Physique", ILSE);
  await roll(table, gm, [2, 2, 1]);
  await closeWindow(tobin);
  await chooseDefence(gm, ILSE);
  await trait(gm, "Quick on her feet");
  await hold(gm, 4);
  await roll(table, gm, [3, 3]);
  const ilse = await attack(gm, ILSE, "Physique", TOBIN);
  await expect(ilse).toContainText("2 dice already spent on defence");
  await expect(preview(gm).locator(".count")).toHaveText("3 dice");
  await hold(gm, 1);
  await roll(table, gm, [1, 2]);
  await expect(ilse).toContainText("1 die held");
});

test("D12 a called shot has lower odds, takes two nudges, and leaves a wound that hinders", async ({ table }) => {
  const gm = await table.join("gm");
  const ilse = await attack(gm, ILSE, "Physique", TOBIN);
  await field(gm, "Called").selectOption("Called shot");
  await field(gm, "The wound, if any").fill("Cut hand");
  await expect(odds(gm, "A plain attack")).toContainText("66%");
  await expect(odds(gm, "Called hit")).toContainText("8%");
  const shot = await roll(table, gm, [4, 4, 6, 6, 6]);
  await closeWindow(ilse);
  await expect(shot).toContainText("Two nudges go to the called attack");
  await expect(shot.locator(".side-nudges")).toContainText("1 nudge:");
  await press(await undefended(table, gm), `Apply to ${TOBIN}: the wound “Cut hand”`);
  await attempt(gm, TOBIN, "Charm");
  await expect(preview(gm).locator(".working > div")).toHaveText([/Charm\s*5/, /Cut hand\s*−1/]);
});

test("D14 a weapon and a nudge add damage, which defeats at 0 and is undone exactly", async ({ table }) => {
  const gm = await table.join("gm");
  await arrange(gm, TOBIN, { "system.willpower.value": 2 });
  await attack(gm, ILSE, "Wits", TOBIN);
  await expect(field(gm, "Strikes")).toHaveValue("willpower");
  await field(gm, "Start from").selectOption({ label: "Physique 5" });
  await expect(field(gm, "Strikes")).toHaveValue("health");
  await field(gm, "Strikes").selectOption("willpower");
  await field(gm, "Tool").selectOption({ label: "Rapier (+1 damage)" });
  const threat = await roll(table, gm, [3, 3, 6, 1, 2, 5]);
  const taken = await undefended(table, gm);
  await press(threat, "+1 damage");
  await press(taken, `Apply to ${TOBIN}: 3 damage to Willpower`);
  await expect(sentence(threat)).toHaveText(`${ILSE} hits ${TOBIN}: 3 damage, Willpower 2 → 0, defeated`);
  await expectValue(gm, TOBIN, "willpower.value").toBe(0);

  await unfold(taken);
  await press(taken, "Overrule");
  await field(gm, "Verdict").selectOption("Miss");
  await submit(gm);
  await expect(sentence(threat)).toHaveText(`${ILSE} misses ${TOBIN}`);
  await expect(taken).toContainText("Out of date");
  await press(taken, /^Undo/);
  await expectValue(gm, TOBIN, "willpower.value").toBe(2);
});

test("D15 the tracker orders declarations by Wits, then deeds by dice, and clears held dice", async ({ table }) => {
  const gm = await table.join("gm");
  const rows = gm.locator("#combat [data-combatant-id]");
  await openTab(gm, "Combat");
  for (const label of [ILSE, TOBIN]) await gm.getByLabel("Add a combatant").selectOption({ label });
  await press(gm.locator("#combat"), "Begin Combat");
  await expect(rows).toHaveText([/Tobin.*To declare, with Wits 3/s, /Ilse.*To declare, with Wits 4/s]);

  const tobin = await attempt(gm, TOBIN, "Charm");
  await hold(gm, 3);
  const shout = await roll(table, gm, [6, 6]);
  await closeWindow(tobin);
  await attack(gm, ILSE, "Physique", TOBIN);
  await choose(gm, "Roll or hold", /Roll 4/);
  await roll(table, gm, [1, 2, 3, 4]);
  await press(await sameCard(gm, shout), "+1 die to defend");
  await openTab(gm, "Combat");
  await press(gm.locator("#combat"), "Next Turn");
  await expect(rows).toHaveText([/Ilse.*Resolves on 4 dice, holding 1/s, /Tobin.*Resolves on 2 dice, holding 4/s]);

  await press(gm.locator("#combat"), "Next Round");
  await expect(rows).toHaveText([/Tobin.*To declare/s, /Ilse.*To declare/s]);
  await openTab(gm, "Chat");
  await expect(button(shout, "+1 die to defend")).toHaveAttribute("title", "That round is over.");
  await expect((await openParty(gm)).locator(".glance", { hasText: TOBIN })).toContainText(/Held dice\s*0/);
});

test("D15 a private action has the same place in the tracker on every screen", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player2")];
  await openTab(gm, "Combat");
  for (const label of [ILSE, TOBIN]) await gm.getByLabel("Add a combatant").selectOption({ label });
  await press(gm.locator("#combat"), "Begin Combat");
  await attempt(page, TOBIN, "Physique");
  await roll(table, page, [1, 2, 3]);
  await attempt(gm, ILSE, "Physique");
  await unfold(dialog(gm), "Public");
  await dialog(gm).locator("[name=mode]").selectOption("gm");
  await roll(table, gm, [1, 2, 3, 4, 5]);
  await openTab(gm, "Combat");
  await press(gm.locator("#combat"), "Next Turn");
  await expect(gm.locator("#combat [aria-current=step]")).toHaveText("Resolving");
  const rows = (seat) => seat.locator("#combat [data-combatant-id]");
  await expect(rows(gm)).toHaveText([/Tobin.*on 3 dice/s, /Ilse.*on 5 dice/s]);
  await expect(rows(page)).toHaveText([/Tobin.*on 3 dice/s, /Ilse.*Has acted/s]);
});
