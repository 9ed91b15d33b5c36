// Moments that random play comes upon too rarely to be relied on.
import * as doubles from "../doubles/steps.js";
import { DOUBLES } from "../scenarios/games.js";
import { cardOn, configure, control, dialog, press, unfold } from "../support/play.js";
import { expect, test } from "../support/table.js";

test("the GM and the roller each add a die in the same instant, and the card gets both", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await DOUBLES.open(player, DOUBLES.one);
  const id = await DOUBLES.roll(table, player);
  for (const page of [gm, player]) await unfold(cardOn(page, id));
  await press(cardOn(gm, id), "Correct");
  await dialog(gm).locator("[name=dice]").fill("1");
  await cardOn(player, id).locator(control("addTrait")).click();
  await dialog(player).getByRole("textbox").fill("Sure-footed");
  await table.dice(gm, [4]);
  await table.dice(player, [5, 5]);
  await table.together(async () => {
    for (const page of [gm, player]) await dialog(page).locator("[type=submit]").click();
  });
  for (const page of [gm, player]) {
    await expect(cardOn(page, id).locator(".throw .die")).toHaveCount(DOUBLES.pool + 2);
    await expect(doubles.verdict(cardOn(page, id))).toHaveText("Success Outcome +3");
  }
});

test("an extra attacks an unlinked token of itself, and its held dice are listed once", async ({ table }) => {
  const gm = await table.join("gm");
  await doubles.importActor(gm, "Hired duellist");
  await gm.evaluate(async () => {
    const twin = { name: "His twin", actorId: game.actors.getName("Hired duellist").id, actorLink: false };
    const himself = { ...twin, name: "Hired duellist", actorLink: true };
    await Scene.create({ name: "Yard", active: true, tokens: [himself, twin] });
  });
  await configure(gm, "extrasDefend", false);
  await doubles.attack(gm, "Hired duellist", "Physique", "His twin");
  await doubles.hold(gm, 2);
  const thrust = await doubles.roll(table, gm, [3, 3, 1]);
  await expect(thrust.locator(".effect")).toHaveText([/Hired duellist/]);
});
