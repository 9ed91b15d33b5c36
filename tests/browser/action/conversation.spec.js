import {
  button,
  card,
  countClicks,
  dialog,
  expectValue,
  newest,
  openSheet,
  press,
  sameCard,
  submit,
  toolbar,
  unfold,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import { attempt, draft, nameOutcomes, outcome, petition, propose, settle, WREN } from "./steps.js";

/** Wren proposes the knife, and the GM has written its stakes but not posted them. */
async function knife(table) {
  const [gm, wren] = [await table.join("gm"), await table.join("player1")];
  const talk = await propose(table, wren, WREN, "Assault", "Take the knife");
  const gmTalk = await sameCard(gm, talk);
  await press(gmTalk, "Set the stakes");
  await nameOutcomes(gm, "", "Get cut");
  return { gm, wren, talk, gmTalk };
}

test("A1 A2 A10 the knife takes the GM 5 clicks and the player 6, on one card @v13", async ({ table }) => {
  const [gm, wren] = [await table.join("gm"), await table.join("player1")];
  const sheet = await openSheet(wren, WREN);
  const [gmClicks, wrenClicks] = [await countClicks(gm), await countClicks(wren)];
  await press(sheet, /^Assault /);
  await dialog(wren).getByLabel("What you try").fill("Take the knife");
  await press(dialog(wren), "Ask the GM");
  await expect(toolbar(gm)).toContainText("Waiting for me: 1");
  const talk = await newest(table, wren);
  const gmTalk = await sameCard(gm, talk);

  await press(gmTalk, "Set the stakes");
  await expect(dialog(gm).getByLabel("What is going on")).toHaveValue("Take the knife");
  await expect(draft(gm, 1).getByRole("textbox")).toHaveValue("Take the knife");
  await expect(dialog(gm).getByLabel("Suggested Action")).toHaveValue("assault");
  await nameOutcomes(gm, "", "Get cut");
  await submit(gm);
  await expect(outcome(talk, "Take the knife")).toContainText(
    /A solid gain.\s+Failure 13%\s+Partial success 45%\s+Success 42%/,
  );
  await expect(outcome(talk, "Get cut")).toContainText(
    /Serious Harm \(2\).*\s+Suffered 50%\s+Partly avoided 43%\s+Avoided 7%/,
  );

  await table.dice(wren, [3, 1, 5]);
  await press(talk, "Roll Assault");
  await table.settle();
  await expect(button(gmTalk, "Tell what happens")).toHaveCount(0);
  await settle(talk);
  await press(talk, /^Apply to/);
  await press(gmTalk, "Tell what happens");
  await dialog(gm).getByRole("textbox").fill("You have it, by the blade.");
  await submit(gm);

  await expect(talk.locator(".verdict")).toHaveText(["Partial success", "Suffered"]);
  await expect(talk.locator(".outcome")).toHaveCount(2);
  await expect(talk.locator(".prose")).toHaveText("You have it, by the blade.");
  await expectValue(wren, WREN, "harms.0.level").toBe(2);
  await expect(wren.locator("#chat tercet-card:not([hidden], [data-embedded])")).toHaveCount(1);
  expect([await gmClicks(), await wrenClicks()]).toEqual([5, 6]);
});

test("A3 the odds follow the Action and the stakes, and withdrawing is free only out of danger", async ({ table }) => {
  const { gm, wren, talk, gmTalk } = await knife(table);
  await submit(gm);
  await unfold(talk, "Switch Action");
  await press(talk, /^Grasp/);
  await expect(outcome(gmTalk, "Take the knife")).toContainText("Failure 25%");
  await expect(button(talk, "Roll Grasp")).toBeVisible();

  await expect(button(talk, /^Do nothing/)).toHaveCount(0);
  await press(talk, "Withdraw");
  await expect(button(talk, "Roll Grasp")).toHaveCount(0);
  await press(talk, "Try after all");

  await press(gmTalk, "Change the stakes");
  await press(draft(gm, 1), "Remove this Outcome");
  await dialog(gm).getByLabel("Peril", { exact: true }).selectOption("3");
  await dialog(gm).getByLabel("Already in danger").check();
  await submit(gm);
  await expect(talk.locator(".outcome")).toHaveText([
    /Get cut[^]*Grave Harm \(3\)[^]*Suffered 50%\s+Partly avoided 33%/,
  ]);
  await expect(button(talk, "Withdraw")).toHaveCount(0);
  await expect(talk).toContainText("and suffer every consequence");
  await press(talk, /^Do nothing/);
  await submit(wren);
  await expect(button(talk, /^Apply to/)).toContainText("level 3 Harm “Get cut”");
});

test("A15 the GM grants or refuses an Outcome and a Bargain, by post", async ({ table }) => {
  const { gm, wren, talk, gmTalk } = await knife(table);
  await submit(gm);
  await petition(talk, "Offer a Bargain", "A stern look");
  await expect(button(talk, "Grant")).toHaveCount(0);
  await press(gmTalk, "Refuse");
  await expect(talk.locator(".petition")).toContainText("Refused.");
  await expect(toolbar(gm)).not.toContainText("Waiting for me: 1");

  await table.leave(gm);
  await petition(talk, "Offer a Bargain", "He sees my face");
  await petition(talk, "Ask for an Outcome", "Keep it quiet");
  await expect(talk.locator(".basis")).toContainText("Assault, 3 dice");
  const later = await table.join("gm");
  await expect(toolbar(later)).toContainText("Waiting for me: 1");
  const laterTalk = await sameCard(later, talk);
  for (const name of ["He sees my face", "Keep it quiet"]) await press(laterTalk.getByRole("group", { name }), "Grant");
  await expect(talk.locator(".basis")).toContainText("Assault, 5 dice");
  await expect(toolbar(later)).not.toContainText("Waiting for me: 1");

  // Saving the stakes again loses neither.
  await press(laterTalk, "Change the stakes");
  await submit(later);
  await table.dice(wren, [6, 5, 4, 1, 1]);
  await press(talk, "Roll Assault");
  await settle(talk);
  await expect(outcome(talk, "Keep it quiet")).toContainText(
    /Partial success\s+At stake: a solid gain \(Effect 2\) · Added by the player/,
  );
  await expect(talk).toContainText("Bargain: He sees my face");
  await expect(talk.locator(".warning")).toHaveCount(0);
});

test("A15 a granted Bargain stays on its Outcome, and lapses when that goes", async ({ table }) => {
  const { gm, talk, gmTalk } = await knife(table);
  await submit(gm);
  await petition(talk, "Offer a Bargain", "My coat is ruined", "Get cut");
  await press(gmTalk, "Grant");
  await expect(outcome(talk, "Get cut")).toContainText("Light Harm (1)");
  await press(gmTalk, "Change the stakes");
  await press(draft(gm, 1), "Remove this Outcome");
  await submit(gm);
  await expect(talk.locator(".severity")).toHaveText([/Light Harm/]);
  await press(gmTalk, "Change the stakes");
  await draft(gm, 1).getByRole("textbox").fill("Fall downstairs");
  await submit(gm);
  await expect(talk.locator(".severity")).toHaveText([/Serious Harm/]);
  await expect(talk.locator(".petition")).toContainText("Lapsed");
  await press(talk, "Take back");
  await expect(talk.locator(".petition")).toHaveCount(0);
});

test("A2 A9 the GM needs no roll, and then grants a success instead", async ({ table }) => {
  const [gm, wren] = [await table.join("gm"), await table.join("player1")];
  await attempt(wren, WREN, "Grasp", "Lift the key", "Wake him");
  await press(dialog(wren), "Ask the GM");
  await expect(card(gm)).toContainText(/Lift the key[^]*Asks for a consequence: Wake him/);
  const talk = await newest(table, wren);
  const gmTalk = await sameCard(gm, talk);
  await press(gmTalk, "Set the stakes");
  await draft(gm, 1).getByRole("textbox").fill("");
  await dialog(gm).getByLabel("No roll is needed").check();
  await submit(gm);
  await expect(talk).toContainText("No roll is needed");
  await expect(button(gmTalk, "Tell what happens")).toBeVisible();

  await press(gmTalk, "Change the stakes");
  await dialog(gm).getByLabel("No roll is needed").uncheck();
  await press(dialog(gm), "+ Benefit");
  await nameOutcomes(gm, "Lift the key");
  await dialog(gm).getByLabel("Automatic success").check();
  await submit(gm);
  await talk.locator("[data-action=answerAtOnce]").click();
  await expect(talk.locator(".verdict")).toHaveText("Success");
});
