import { button, closeWindow, countClicks, expectValue, openParty, openSheet, sameCard } from "../support/play.js";
import { press, submit, unfold } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { aimAt, chooseDefence, field, hold, ILSE, makeCrew, preview, roll, TOBIN, trait } from "./steps.js";
import { sentence, verdict } from "./steps.js";

test("an evening of Doubles, with a GM and two players", async ({ table }) => {
  test.slow();
  const [gm, ilse, tobin] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const [hers, his] = [await openSheet(ilse, ILSE), await openSheet(tobin, TOBIN)];
  const party = await openParty(gm);

  async function newRound() {
    await press(party, "New round");
    await table.settle();
  }

  /** Tobin holds all three dice. Ilse rolls all six, and her pair of 3s beats his pair of 2s. */
  async function lunge() {
    await press(his, "Defend only");
    await table.settle();
    await press(hers, "Physique 5");
    await aimAt(ilse, "Attack", TOBIN);
    await trait(ilse, "Fencing teacher");
    await hold(ilse, 0);
    const thrust = await roll(table, ilse, [3, 3, 6, 1, 2, 5]);
    const clicks = await countClicks(tobin);
    await chooseDefence(tobin, TOBIN);
    await hold(tobin, 1);
    const parry = await roll(table, tobin, [2, 2]);
    expect(await clicks()).toBeLessThanOrEqual(3);
    await expect(sentence(thrust)).toHaveText(`${ILSE} hits ${TOBIN}: 1 damage to Health`);
    return { thrust, parry };
  }

  await test.step("the nudge is taken as damage", async () => {
    const { thrust, parry } = await lunge();
    await press(thrust, "+1 damage");
    await press(parry, `Apply to ${TOBIN}: 2 damage to Health`);
    await expectValue(gm, TOBIN, "health.value").toBe(4);
    await expect(await sameCard(gm, parry)).toContainText(`Applied to ${TOBIN}: 2 damage to Health`);
    await newRound();
  });

  await test.step("the nudge is taken as a die, which then defends", async () => {
    const { thrust } = await lunge();
    await press(thrust, "+1 die to defend");
    await expect(hers).toContainText("1 die held");
    await press(his, "Physique 3");
    await aimAt(tobin, "Attack", ILSE);
    await hold(tobin, 0);
    const riposte = await roll(table, tobin, [2, 2, 4]);
    await chooseDefence(ilse, ILSE);
    await roll(table, ilse, [4, 4]);
    await expect(sentence(riposte)).toHaveText(`${ILSE} fends off ${TOBIN}`);
    await unfold(thrust);
    await expect(hers).toContainText("0 dice held");
    for (const name of ["Take back +1 die to defend", `Undo ${ILSE}: 1 more die held`]) {
      await expect(button(thrust, name)).toHaveAttribute("title", /already been used/);
    }
    await newRound();
  });

  await test.step("a called shot fails on one nudge", async () => {
    await press(hers, "Attack");
    await field(ilse, "Called").selectOption("Called shot");
    const shot = await roll(table, ilse, [5, 5, 6, 1, 2, 3]);
    await expect(sentence(shot)).toHaveText(`${ILSE} misses ${TOBIN}: a called attack needs two nudges`);
    await expect(button(shot, "+1 damage")).toHaveCount(0);
    await expect((await sameCard(tobin, shot)).getByRole("button")).toHaveCount(0);
    await newRound();
  });

  await test.step("a debate costs Reputation", async () => {
    await press(his, "Charm 5");
    await aimAt(tobin, "Attack", ILSE);
    await roll(table, tobin, [4, 4, 1, 2]);
    await chooseDefence(ilse, ILSE);
    await expect(field(ilse, "Start from")).toHaveValue("charm");
    await trait(ilse, "Cannot ignore an insult", "Hinders");
    await hold(ilse, 0);
    await press(await roll(table, ilse, [1, 1, 5]), `Apply to ${ILSE}: 1 damage to Reputation`);
    await expectValue(gm, ILSE, "reputation.value").toBe(6);
    await newRound();
  });

  await test.step("a lent prop is used as a tool", async () => {
    await press(hers, "Lend Grappling line");
    await submit(ilse);
    await press(his, "Physique 3");
    await field(tobin, "Tool").selectOption({ label: `Grappling line (lent by ${ILSE})` });
    await expect(preview(tobin).locator(".count")).toHaveText("4 dice");
    await expect(verdict(await roll(table, tobin, [1, 3, 3, 5]))).toHaveText("Success Outcome +1");
  });

  await test.step("a purchase", async () => {
    await press(his, "Buy");
    await field(tobin, "On offer").selectOption({ label: "Disguise case (Difficulty 3)" });
    await submit(tobin);
    await press(await roll(table, tobin, [4, 4, 1]), `Apply to ${TOBIN}: gains Disguise case`);
    await expect(his.getByRole("region", { name: "Props" })).toContainText("Disguise case");
  });

  await test.step("a crew goal is spent on a new trait", async () => {
    await closeWindow(party);
    await makeCrew(gm, "The Late Bidders", "Get the will to the magistrate");
    const crew = await openSheet(tobin, "The Late Bidders");
    await press(crew, "Meet it: +3");
    await press(hers, /^Claim 3/);
    await expect(crew).toContainText(`${ILSE} has claimed it.`);
    await press(hers, "Advancement");
    await press(hers, "New trait for 3");
    await field(ilse, "Name").fill("Friend of the court");
    await submit(ilse);
    await table.reload(ilse);
    await expect(button(await openSheet(ilse, ILSE), "Friend of the court")).toBeVisible();
    await expectValue(gm, ILSE, "advancements.value").toBe(0);
  });
});
