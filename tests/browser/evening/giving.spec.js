import { ILSE, TOBIN } from "../doubles/steps.js";
import { ACTION, DOUBLES, TASK } from "../scenarios/games.js";
import {
  arrange,
  button,
  card,
  dialog,
  openParty,
  openSheet,
  press,
  submit,
  toolbar,
  valueOf,
  warning,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import { holdersOf, offer, postLoot } from "./steps.js";

const seats = async (table) => [await table.join("player1"), await table.join("player2")];

for (const [{ name, one, two }, item] of [
  [ACTION, "Roll of picks"],
  [TASK, "Big spanner"],
  [DOUBLES, "Rapier"],
]) {
  test(`${name}: an Item moves from one player to another, with no GM there`, async ({ table }) => {
    const [giver, receiver] = await seats(table);
    const sheet = await openSheet(giver, one);
    const theirs = await openSheet(receiver, two);
    await offer(sheet, item, two);
    await submit(giver);
    expect(await holdersOf(giver, item)).toEqual([]);
    await expect(sheet).toContainText(`${item} waits for ${two}`);
    await expect(button(toolbar(receiver), "Waiting for me: 1")).toBeVisible();
    await button(theirs, "Take it").dblclick();
    await expect(sheet).not.toContainText(item);
    expect(await holdersOf(giver, item)).toEqual([two]);

    await press(theirs, `More about ${item}`, "Delete");
    await submit(receiver);
    await expect(theirs).not.toContainText(item);
  });
}

test("a gift can be taken back, and then not taken", async ({ table }) => {
  const [giver, receiver] = await seats(table);
  const [sheet, theirs] = [await openSheet(giver, ILSE), await openSheet(receiver, TOBIN)];
  await offer(sheet, "Rapier", TOBIN);
  await submit(giver);
  await press(sheet, "Take it back");
  await table.settle();
  await expect(button(theirs, "Take it")).toHaveCount(0);
  expect(await holdersOf(giver, "Rapier")).toEqual([ILSE]);
});

test("S32 a gift that is taken and taken back at one moment is not doubled or lost", async ({ table }) => {
  const [giver, receiver] = await seats(table);
  const [sheet, theirs] = [await openSheet(giver, ILSE), await openSheet(receiver, TOBIN)];
  await offer(sheet, "Rapier", TOBIN);
  await submit(giver);
  await table.together(async () => {
    await press(theirs, "Take it");
    await press(sheet, "Take it back");
  });
  // Both may have let go.
  if (await button(theirs, "Take it").count()) await press(theirs, "Take it");
  await table.settle();
  expect(await holdersOf(giver, "Rapier")).toHaveLength(1);
});

for (const saved of [false, true]) {
  for (const type of ["Actor", "Item"]) {
    test(`S32 a gift is cut off at each end's ${type}, ${saved ? "after" : "before"} it is saved`, async ({
      table,
    }) => {
      const [giver, receiver] = await seats(table);
      const [sheet, theirs] = [await openSheet(giver, ILSE), await openSheet(receiver, TOBIN)];
      table.expectError(/connection/i);
      const cutOff = async (page, scope, name) => {
        table.dropNext({ saved, type });
        await press(scope, name);
        await expect(page.locator("#notifications .notification.error").first()).toBeVisible();
        await table.settle();
        expect((await holdersOf(page, "Rapier")).length).toBeLessThan(2);
      };
      await offer(sheet, "Rapier", TOBIN);
      await cutOff(giver, dialog(giver), "Give");
      await submit(giver);
      await cutOff(receiver, theirs, "Take it");
      await press(theirs, "Take it");
      await table.settle();
      expect(await holdersOf(giver, "Rapier")).toEqual([TOBIN]);
      await expect(sheet).not.toContainText("Rapier");
    });
  }
}

test("what is left of an Item's pool goes with it, and what it cost cannot be had back", async ({ table }) => {
  const gm = await table.join("gm");
  await arrange(gm, ILSE, { "system.advancements.value": 20 });
  const sheet = await openSheet(gm, ILSE);
  await press(sheet, "Advancement", /^Second wind to/);
  await press(sheet, "Play");
  await sheet.getByLabel("Second wind", { exact: true }).fill("1");
  await gm.keyboard.press("Tab");
  await table.settle();
  await offer(sheet, "Second wind", TOBIN);
  await submit(gm);
  const id = await gm.evaluate((name) => game.actors.getName(name).items.getName("Second wind").id, TOBIN);
  expect(await gm.evaluate(([name, id]) => game.actors.getName(name).system.counter(id).value, [TOBIN, id])).toBe(1);
  const left = await valueOf(gm, ILSE, "advancements.value");
  await press(sheet, "Advancement");
  await button(sheet, /^Refund/).click({ force: true });
  await expect(warning(gm)).toHaveText("The Item has been given away since.");
  expect(await valueOf(gm, ILSE, "advancements.value")).toBe(left);
});

test("a drop on Party moves an Item, and one of another game stays where it is", async ({ table }) => {
  const gm = await table.join("gm", { viewport: { width: 1900, height: 1100 } });
  const sheet = await openSheet(gm, ILSE);
  await sheet.evaluate((root) => (root.closest(".tercet-window").style.left = "0"));
  await openParty(gm);
  await gm.locator("#tercet-party").evaluate(({ style }) => (style.left = "820px"));
  const drop = (name) =>
    sheet
      .locator(".item", { hasText: "Rapier" })
      .locator(".icon")
      .dragTo(gm.locator(".glance", { hasText: name }));
  await drop(TASK.one);
  await expect(warning(gm)).toContainText("cannot carry Rapier");
  await drop(TOBIN);
  await expect.poll(() => holdersOf(gm, "Rapier")).toEqual([TOBIN]);
});

test("loot is taken once, though two reach for it at one moment @v13", async ({ table }) => {
  const [gm, one, two] = [await table.join("gm"), ...(await seats(table))];
  await postLoot(gm, "Duelling pistol");
  await table.together(async () => {
    await press(card(one), `Take it for ${ILSE}`);
    await press(card(two), `Take it for ${TOBIN}`);
  });
  if (await button(card(one), /^Take it/).count()) await press(card(one), /^Take it/);
  await table.settle();
  const holders = await holdersOf(gm, "Duelling pistol");
  expect(holders).toHaveLength(1);
  for (const page of [gm, one, two]) {
    await expect(card(page)).toContainText(`${holders[0]} has taken Duelling pistol.`);
    await expect(button(card(page), /^Take it/)).toHaveCount(0);
  }
});

test("a character's Item that is put out as loot leaves their sheet, and outlasts its card", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openSheet(gm, ILSE);
  await press(sheet, "More about Rapier", "Post as loot");
  await expect(card(gm)).toContainText("Rapier is there for one character to take.");
  expect(await holdersOf(gm, "Rapier")).toEqual([]);
  await gm.evaluate(() =>
    game.messages.contents
      .at(-1)
      .delete()
      .then(() => undefined),
  );
  await press(sheet, "Take it back");
  await expect.poll(() => holdersOf(gm, "Rapier")).toEqual([ILSE]);
});

test("loot that a player forges offers nothing", async ({ table }) => {
  const page = await table.join("player1");
  await page.evaluate(
    async () => void (await ChatMessage.create({ type: "loot", system: { ruleSet: "task", label: "Crown" } })),
  );
  await expect(card(page).locator(".notice")).toBeVisible();
  await expect(card(page).getByRole("button")).toHaveCount(0);
});

const deleteActor = (gm, name) =>
  gm.evaluate(
    (name) =>
      game.actors
        .getName(name)
        .delete()
        .then(() => undefined),
    name,
  );

test("what a deleted character had taken does not come free again", async ({ table }) => {
  const [gm, giver, taker] = [await table.join("gm"), ...(await seats(table))];
  await postLoot(gm, "Duelling pistol");
  await press(card(taker), /^Take it/);
  const sheet = await openSheet(giver, ILSE);
  await offer(sheet, "Rapier", TOBIN);
  await submit(giver);
  await press(await openSheet(taker, TOBIN), "Take it");
  await table.settle();
  await deleteActor(gm, TOBIN);
  await expect(card(giver)).toContainText("Duelling pistol is no longer there.");
  await table.settle();
  await expect(button(card(giver), /^Take it/)).toHaveCount(0);
  await expect(sheet).not.toContainText("Rapier");
});

test("a gift that is still waiting when its giver is deleted goes to its receiver", async ({ table }) => {
  const [gm, giver] = [await table.join("gm"), await table.join("player1")];
  await offer(await openSheet(giver, ILSE), "Rapier", TOBIN);
  await submit(giver);
  await deleteActor(gm, ILSE);
  await expect.poll(() => holdersOf(gm, "Rapier")).toEqual([TOBIN]);
});
