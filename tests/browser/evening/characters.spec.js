import { GAMES } from "../scenarios/games.js";
import {
  button,
  card,
  countClicks,
  dialog,
  newSheet,
  openSheet,
  press,
  submit,
  toolbar,
  warning,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import { choice, EMPTY_WORLD, fromParty } from "./steps.js";

const characterOf = (page) =>
  page.evaluate(() => {
    const { character } = game.user;
    return character && { ...character.toObject(), isOwner: character.isOwner };
  });

const actorNames = (page) => page.evaluate(() => game.actors.map(({ name }) => name));

test.describe("in an empty world", () => {
  test.use({ seed: EMPTY_WORLD });

  test("a player picks a ready character with no GM there, and the GM accepts in one click on their return @v13", async ({
    table,
  }) => {
    const page = await table.join("player1");
    await expect(choice(page)).toContainText("Pick a ready character, or build your own.");
    await press(choice(page), /^Juno Sparks/);
    await expect(card(page)).toContainText("Waiting for the GM.");
    await table.reload(page);
    await table.settle();
    await expect(choice(page)).toHaveCount(0);

    const gm = await table.join("gm");
    await expect(button(toolbar(gm), "Waiting for me: 1")).toBeVisible();
    await button(card(gm), "Accept").dblclick();
    await expect(card(page)).toContainText("Player 1 now plays Juno Sparks.");
    expect(await characterOf(page)).toMatchObject({ name: "Juno Sparks", isOwner: true });
    expect(await actorNames(gm)).toEqual(["Juno Sparks"]);
    await expect(await newSheet(page, () => press(card(page), "Open the sheet"))).toContainText("A lift mechanic");
  });

  test("of two players who pick the same character, the second is told so and picks again", async ({ table }) => {
    const [one, two, gm] = [await table.join("player1"), await table.join("player2"), await table.join("gm")];
    for (const page of [one, two]) {
      await press(choice(page), /^Wren Halloway/);
      await table.settle();
    }
    await press(card(gm, 0), "Accept");
    await expect(card(two)).toContainText("Player 1 already plays Wren Halloway.");
    await expect(button(card(gm, 1), "Accept")).toBeDisabled();
    await press(card(two), "Change it");
    await expect(button(choice(two), /^Wren Halloway/)).toHaveCount(0);
    await press(choice(two), /^Osric Vane/);
    await expect(card(gm, 1)).toContainText("Osric Vane");
    await press(card(gm, 1), "Accept");
    await expect.poll(() => characterOf(two)).toMatchObject({ name: "Osric Vane", isOwner: true });
  });

  test("S15 the wish of a user who is then deleted no longer waits for the GM", async ({ table }) => {
    const [page, gm] = [await table.join("player1"), await table.join("gm")];
    await press(choice(page), /^Juno Sparks/);
    await expect(toolbar(gm)).toContainText("Waiting for me: 1");
    await table.leave(page);
    await gm.evaluate(async () => void (await game.users.getName("Player 1").delete()));
    await expect(toolbar(gm)).toContainText("Waiting for me: 0");
    await expect(button(card(gm), "Accept")).toBeDisabled();
  });

  const BUILDS = [
    {
      game: "Action",
      score: "Grasp",
      value: 4,
      odds: "94%",
      over: "Dots: each starts from 0 to 3",
      shelf: "Abilities",
      suggested: "Cat-footed",
      system: { dots: { grasp: 4 } },
    },
    {
      game: "Task",
      score: "Strength",
      value: 5,
      odds: ">99%",
      over: "Stats: 2 too many",
      shelf: "Talents",
      suggested: "Sharp eyes",
      system: { stats: { strength: 5 } },
    },
    {
      game: "Doubles",
      score: "Wits",
      value: 8,
      odds: "94%",
      over: "Attributes: 1 too many",
      shelf: "Traits",
      suggested: "Light sleeper",
      system: { scores: { wits: 8 } },
    },
  ];

  for (const { game, score, value, odds, over, shelf, suggested, system } of BUILDS) {
    test(`${game}: a player builds a character, whose budget advises and does not block`, async ({ table }) => {
      const [page, gm] = [await table.join("player1"), await table.join("gm")];
      const clicks = await countClicks(page);
      await press(choice(page), `Build your own : ${game}`);
      await dialog(page).getByLabel("Name").fill("<b>Odile</b>");
      await dialog(page).getByLabel("Concept").fill("A smuggler of bees");
      await dialog(page).getByLabel("Portrait 3").check();
      await press(dialog(page), "Next");
      await dialog(page).getByLabel(score, { exact: true }).fill(String(value));
      await expect(dialog(page).locator(".buy", { has: page.getByLabel(score, { exact: true }) })).toContainText(odds);
      await expect(dialog(page).locator(".advice")).toContainText("House rule");
      await expect(dialog(page).locator(".advice")).toContainText(over);
      await press(dialog(page), "Next");
      const items = dialog(page).getByRole("region", { name: shelf });
      await press(items, suggested);
      await items.getByRole("textbox").fill("Hums");
      await page.keyboard.press("Enter");
      await page.keyboard.type("Left in the box");
      await submit(page);
      expect(await clicks()).toBe(6);

      await expect(card(gm)).toContainText(over);
      await press(card(gm), "Accept");
      await expect(card(page)).toContainText("now plays <b>Odile</b>");
      const built = await characterOf(page);
      expect(built).toMatchObject({ isOwner: true, system: { ...system, concept: "A smuggler of bees" } });
      expect(built.prototypeToken.texture.src).toBe(built.img);
      expect(built.items.map(({ name }) => name)).toEqual([suggested, "Hums", "Left in the box"]);
      expect(built.items[0].system.description).toMatch(/\w/);
    });
  }

  test("a second character takes the place of the first, and has nothing of it", async ({ table }) => {
    const page = await table.join("player1");
    for (const [name, action] of [
      ["First", "Grasp"],
      ["Second", "Study"],
    ]) {
      if (name === "Second") await press(toolbar(page), "New character");
      await press(choice(page), "Build your own : Action");
      await dialog(page).getByLabel("Name").fill(name);
      await press(dialog(page), "Next");
      await dialog(page).getByLabel(action, { exact: true }).fill("3");
      await press(dialog(page), "Next");
      await submit(page);
    }
    await expect(page.locator("#chat tercet-card")).toHaveCount(1);
    await expect(card(page).locator(".working")).toHaveText("Study3");
  });

  test("a builder that is closed, or sent with no name, loses nothing", async ({ table }) => {
    const page = await table.join("player1");
    await press(choice(page), "Build your own : Task");
    await dialog(page).getByLabel("Concept").fill("A smuggler of bees");
    await page.keyboard.press("Escape");
    await press(toolbar(page), "New character");
    await press(choice(page), "Build your own : Task");
    await press(dialog(page), "What sets them apart", "Send to the GM");
    await expect(warning(page)).toHaveText("Name is blank.");
    await expect(dialog(page).getByLabel("Concept")).toHaveValue("A smuggler of bees");
  });

  for (const type of ["Actor", "User", "ChatMessage"]) {
    test(`S32 an Accept that is cut off at the ${type} makes one character on the second try`, async ({ table }) => {
      const [page, gm] = [await table.join("player1"), await table.join("gm")];
      await press(choice(page), "Build your own : Doubles");
      await dialog(page).getByLabel("Name").fill("Odile");
      await press(dialog(page), "What sets them apart");
      await submit(page);
      table.expectError(/refused/i);
      table.refuseNext(type);
      await press(card(gm), "Accept");
      await expect(gm.locator("#notifications .notification.error").first()).toBeVisible();
      await press(card(gm), "Accept");
      await expect(card(page)).toContainText("now plays Odile");
      expect(await actorNames(gm)).toEqual(["Odile"]);
      expect(await characterOf(page)).toMatchObject({ isOwner: true });
    });
  }

  test("a forged wish for one of the GM's characters wins nothing", async ({ table }) => {
    const [page, gm] = [await table.join("player1"), await table.join("gm")];
    const ready = await gm.evaluate(async () => (await Actor.create({ name: "The Duke", type: "taskCharacter" })).uuid);
    await page.evaluate(
      async (ready) =>
        void (await ChatMessage.create({
          type: "character",
          system: { ruleSet: "task", ready, draft: { name: "Odile" } },
        })),
      ready,
    );
    await press(card(gm), "Accept");
    await expect(warning(gm)).toContainText("Odile");
    expect(await characterOf(page)).toBeNull();
  });

  test("the GM hands characters out from Party, and a player's greeting goes", async ({ table }) => {
    const [page, gm] = [await table.join("player1"), await table.join("gm")];
    const form = await fromParty(gm, "Hand out characters");
    for (const player of ["Player 1", "Player 2"])
      await form.getByLabel(player).selectOption({ label: "Ilse Varga (Doubles)" });
    await expect(form).toContainText("Two players have the same character.");
    await form.getByLabel("Player 2").selectOption({ label: "Corin Dray (Doubles)" });
    await submit(gm);
    await expect(choice(page)).toHaveCount(0);
    expect(await characterOf(page)).toMatchObject({ name: "Ilse Varga", isOwner: true });
    expect(await actorNames(gm)).toEqual(["Ilse Varga", "Corin Dray"]);
  });
});

test.describe("in a new world", () => {
  test.use({ seed: {} });

  test("the welcome leads on to handing out the samples, and imports none twice", async ({ table }) => {
    const gm = await table.join("gm");
    await dialog(gm).getByLabel("Then hand characters out").check();
    await press(dialog(gm), "Start playing");
    await expect(gm.locator("#tercet-welcome")).toHaveCount(0);
    await dialog(gm).getByLabel("Player 1").selectOption({ label: "Pim Tolliver (Action)" });
    await submit(gm);
    expect((await actorNames(gm)).filter((name) => name === "Pim Tolliver")).toHaveLength(1);
    expect(await characterOf(await table.join("player1"))).toMatchObject({ name: "Pim Tolliver", isOwner: true });
  });
});

test.describe("on a slow connection", () => {
  test.use({ lag: 120 });

  for (const { name, one } of GAMES) {
    test(`${name}: five names and Enter add five Items with one click, and open no window`, async ({ table }) => {
      const page = await table.join("player1");
      const sheet = await openSheet(page, one);
      const clicks = await countClicks(page);
      await sheet.getByLabel("What it is called").click();
      const names = ["Tall", "Hums", "Owes the <Duke>", "Cold hands", "Early riser"];
      for (const each of names) await page.keyboard.type(`${each}\n`);
      await page.keyboard.type("Half a na");
      await expect(sheet).toContainText("Early riser");
      await table.settle();
      const items = await page.evaluate((name) => game.actors.getName(name).items.map((item) => item.toObject()), one);
      expect(items.slice(-5).map((item) => item.name)).toEqual(names);
      expect(items.at(-1).img).toContain(`systems/tercet/assets/icons/${name.toLowerCase()}/`);
      await expect(sheet.getByLabel("What it is called")).toBeFocused();
      await expect(sheet.getByLabel("What it is called")).toHaveValue("Half a na");
      await expect(page.locator(".tercet-window")).toHaveCount(1);
      expect(await clicks()).toBe(1);
    });
  }
});
