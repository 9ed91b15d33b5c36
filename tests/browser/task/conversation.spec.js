import {
  arrange,
  button,
  card,
  dialog,
  expectValue,
  openParty,
  pinned,
  press,
  sameCard,
  submit,
  unfold,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import {
  answer,
  attempt,
  BRAM,
  choose,
  JUNO,
  pick,
  preview,
  put,
  roll,
  totals,
  type,
  verdict,
  writeRequest,
} from "./steps.js";

const select = (page, name, value) => dialog(page).getByRole("combobox", { name }).selectOption(value);

async function rollAtOnce(table, onCard, name, faces) {
  await table.dice(onCard.page(), faces);
  await button(onCard, name).click();
  await table.settle();
}

const triggers = async (onCard) =>
  onCard.page().evaluate((id) => game.messages.get(id).system.triggersMet, await onCard.getAttribute("data-card"));

test("T2 T10 a proposal gets a difficulty, odds that follow it, and one click for its free picks", async ({
  table,
}) => {
  const [gm, juno] = [await table.join("gm"), await table.join("player1")];
  const sheet = await attempt(juno, JUNO, "Strength");
  await pick(juno, "Athletics", "All or nothing");
  await type(juno, "What you try", "Force the hatch");
  await press(dialog(juno), "Ask the GM");
  await table.settle();
  const [hers, his] = [await pinned(juno), await pinned(gm)];
  await press(his, "Set the stakes");
  await choose(gm, "Very Hard");
  await pick(gm, "Fixed target");
  await submit(gm);
  // Three dice reach 8 in 181 throws of 216, and 11 in half.
  await expect(hers).toContainText("3 dice +1 84% to succeed");
  await press(his, "Change the stakes");
  await choose(gm, "Extremely Hard");
  await select(gm, "Suggest a Stat", "dexterity");
  await dialog(gm).getByLabel("Suggest a Skill").fill("lockpicking");
  await submit(gm);
  await expect(hers).toContainText("3 dice +1 50% to succeed");
  await expect(button(hers, /^Roll as suggested: 6 dice \+3/)).toBeVisible();
  await press(hers, "Choose how…");
  await expect(preview(juno).locator(".pool .count")).toHaveText("6 dice +3");
  await juno.keyboard.press("Escape");
  await press(his, "Change the stakes");
  await pick(gm, "Hide the difficulty");
  await submit(gm);
  await expect(hers).not.toContainText(/%|Hard/);
  await rollAtOnce(table, hers, "Roll Strength + Athletics", [4, 4, 5]);
  await expect(totals(his)).toHaveText(["14", "12"]);
  await expectValue(juno, JUNO, "plot.value").toBe(24);
  await expect(button(his, "Tell what happens")).toBeVisible();

  await press(sheet, /^Roll 4/);
  await type(juno, "What you try", "Open the door");
  await press(dialog(juno), "Ask the GM");
  await table.settle();
  const second = await pinned(gm);
  await press(second, "Set the stakes");
  await pick(gm, "No roll is needed");
  await select(gm, "Why", "obvious");
  await submit(gm);
  await expect(await sameCard(juno, second)).toContainText(/Success\s+The result is obvious/);
  await press(second, "Reopen");
  await expect(button(await sameCard(juno, second), "Roll")).toBeVisible();
});

test("T24 a group meets one throw and gets one verdict, and a helper gives up their roll for a die", async ({
  table,
}) => {
  const [gm, juno, bram] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  async function ask(rule, faces, ...ticks) {
    await writeRequest(gm, [JUNO, BRAM], "Hard");
    await select(gm, "Group effort", rule);
    await pick(gm, ...ticks);
    await table.dice(gm, faces);
    await submit(gm);
    return [await pinned(gm), await pinned(juno), await pinned(bram)];
  }
  const [gms, hers, his] = await ask("worst", [1, 2, 3]);
  await press(gms, "Change the stakes");
  await choose(gm, "Very Hard");
  await table.dice(gm, [3, 4, 3, 4]);
  await submit(gm);
  await expect(hers.locator(".group")).toContainText("%");
  await expect(totals(hers)).toHaveCount(0);
  await rollAtOnce(table, hers, /^Roll 4 dice/, [4, 4, 4, 5]);
  await expect(totals(his)).toHaveText(["14"]);
  // Four dice reach 14 in 721 throws of 1,296.
  await expect(his.locator(".group")).toContainText("56%");
  expect(await triggers(gms)).toEqual([]);
  await answer(his, BRAM);
  await expect(preview(bram)).toContainText("56% to succeed");
  await expect(totals(await roll(table, bram, [1, 2, 3, 4]))).toHaveText(["10", "14"]);
  await expect(verdict(hers.locator(".group"))).toHaveText("Failure");
  expect(await triggers(gms)).toEqual(["failure"]);

  const [secret, helped, helping] = await ask("best", [5, 5, 4], "Hide the difficulty");
  await press(helping, /^Help from Bram/);
  await table.settle();
  await expect(button(helping, `Answer as ${BRAM}`)).toHaveCount(0);
  await rollAtOnce(table, helped, /^Roll 5 dice/, [3, 3, 3, 3, 4]);
  await expect(helped).not.toContainText(/%|14|Success/);
  expect(await triggers(helped)).toEqual([]);
  await expect(verdict(secret.locator(".group"))).toHaveText("Success");
  await expect(card(juno)).toContainText(`Help from ${BRAM}`);
});

test("T5 T12 T14 T18 an Item's own rule counts on a roll, a retry and a split roll, and an episode renews it", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await arrange(gm, JUNO, { "system.plot.value": 10 });
  await gm.evaluate(async (name) => {
    const items = Object.entries({
      Charm: { gives: "dice", amount: 1, per: "episode", uses: 2, trigger: "success", counter: "chips", by: -1 },
      Grit: { gives: "points", amount: 2, offered: "stat:strength", trigger: "failure", counter: "plot", by: 1 },
    }).map(([name, rule]) => ({ name, type: "taskTalent", system: { rule } }));
    await game.actors.getName(name).createEmbeddedDocuments("Item", items);
  }, JUNO);
  const pool = preview(gm).locator(".pool .count");
  const sheet = await attempt(gm, JUNO, "Charm", "Hard");
  await expect(pool).toHaveText("5 dice");
  await pick(gm, "Strength");
  await expect(pool).toHaveText("4 dice +2");
  const first = await roll(table, gm, [1, 2, 1, 2, 4, 4, 4]);
  await unfold(first);
  await expect(first.locator(".working")).toContainText(/Charm\s*\+1 die\s*Grit\s*\+2 points/);
  await expectValue(gm, JUNO, "plot.value").toBe(11);
  await press(first, "Try again, carrying +4");
  await expect(pool).toHaveText("3 dice +6");
  await roll(table, gm, [4, 4, 5]);
  await expectValue(gm, JUNO, "chips.value").toBe(3);

  await press(sheet, /^Roll 4/);
  await pick(gm, "Charm");
  await press(dialog(gm), "Add a simultaneous action");
  await pick(gm, "Charm");
  await expect(dialog(gm)).toContainText("Charm: one use serves only one of the actions.");
  await pick(gm, "Charm");
  const split = await roll(table, gm, [1, 2, 5, 6, 1]);
  await put(split, [1, 2], "Action 1");
  await put(split, [5, 6], "Action 2");
  await rollAtOnce(table, split, "Confirm", [4, 4, 5, 1, 2]);
  await expect(verdict(split)).toHaveText(["Failure", "Success"]);
  // The Charm was on the action that failed.
  await expectValue(gm, JUNO, "chips.value").toBe(3);
  const usesLeft = () =>
    gm.evaluate((name) => game.actors.getName(name).items.getName("Charm").system.usesLeft.value, JUNO);
  expect(await usesLeft()).toBe(0);
  await press((await openParty(gm)).getByRole("region", { name: "Task", exact: true }), "New episode");
  await submit(gm);
  expect(await usesLeft()).toBe(2);
});
