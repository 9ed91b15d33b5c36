import { ADA, RAT, USERS, WORLD, expect, openActor, openTab, test } from "./support.js";

const notes = '<p>Pull [[/r (@size)d6]]</p><section class="secret" id="secret-1"><p>Frayed</p></section>';
test.use({ seed: { ...WORLD, Item: [{ ...WORLD.Item[0], system: { notes } }] } });

async function openRope(page) {
  await page.evaluate(() => void game.items.getName("Rope").sheet.render(true));
  return page.getByRole("form", { name: "Gear: Rope" });
}

test("rich text is enriched, revealed, edited and saved, and a redraw loses a draft", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const [sheet, seen] = [await openRope(gm), await openRope(player)];
  await expect(seen.locator(".editor-content")).toHaveText("Pull (2)d6");
  await expect(seen.locator(".toggle")).toBeDisabled();
  await sheet.getByRole("button", { name: "Reveal" }).click();
  await expect(seen).toContainText("Frayed");
  await table.dice(gm, [3, 4]);
  await sheet.locator(".inline-roll").click();
  await expect(gm.locator(".dice-total")).toHaveText("7");

  const isDirty = () => sheet.locator("prose-mirror").evaluate((editor) => editor.isDirty());
  await sheet.getByRole("button", { name: "Edit text" }).click();
  expect(await isDirty()).toBe(false);
  await sheet.getByLabel("Rich text").fill("Lost");
  expect(await isDirty()).toBe(true);
  await openRope(gm);
  await sheet.getByRole("button", { name: "Edit text" }).click();
  await expect(sheet.getByLabel("Rich text")).toContainText("Pull");
  await sheet.getByLabel("Rich text").fill("1 < 2");
  await sheet.getByRole("button", { name: "Save text" }).click();
  await expect(seen.locator(".editor-content")).toHaveText("1 < 2");
  expect(table.writes.at(-1).data[0].system.notes).toBe("<p>1 &lt; 2</p>");
});

test("the server sanitises htmlFields and guards gmOnlyFields @v13", async ({ table, generation }) => {
  table.expectError(/lacks permission/);
  const player = await table.join("player1");
  const create = (item) =>
    player.evaluate(
      ([id, item]) =>
        Item.create({ name: "New", ...item }, { parent: game.actors.get(id) }).then(
          ({ system }) => system,
          () => "refused",
        ),
      [ADA, item],
    );
  const html = '<p onclick="x()">A & <a href="javascript:x()">B</a><script>x()</script></p>';
  expect(await create({ type: "gear", system: { notes: html, other: html } })).toEqual({
    notes: "<p>A &amp; <a>B</a></p>",
    other: html,
  });
  expect(await create({ type: "relic", system: { curse: "Doom" } })).toBe("refused");
  expect(await create({ type: "relic" })).toEqual(generation === 14 ? "refused" : {});
});

test("an effect is made on core's sheet, and runs out as its generation has it @v13", async ({ table, generation }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async (actorId) => {
    await (await Combat.create({ active: true, combatants: [{ actorId }] })).startCombat();
    const data = { name: "Rage", changes: [{ key: "system.might", mode: 2, value: "1" }], duration: { rounds: 9 } };
    await ActiveEffect.create(data, { parent: game.actors.get(actorId), renderSheet: true });
  }, ADA);
  const sheet = gm.getByRole("form", { name: "Active Effect: Rage" });
  await sheet.getByLabel(generation === 14 ? "Duration" : "Rounds", { exact: true }).fill("2");
  await sheet.getByRole("button", { name: "Add a change" }).click();
  await sheet.getByLabel("Key 2").fill("system.might");
  await sheet.getByLabel("Mode 2").selectOption("Add");
  await sheet.getByLabel("Value 2").fill("2");
  await sheet.getByRole("button", { name: "Submit Changes" }).click();
  const states = [];
  for (let round = 1; round <= 3; round++) {
    await table.settle();
    states.push(
      await gm.evaluate(async (id) => {
        const { system, effects } = game.actors.get(id);
        const [effect] = effects;
        const state = [system.might, effect.updateDuration().label, effect.isTemporary];
        await game.combat.nextRound();
        return state;
      }, ADA),
    );
  }
  expect(states).toEqual([
    [5, "2 Rounds", true],
    [5, "1 Round", true],
    generation === 14 ? [2, "0 Rounds", true] : [5, "None", true],
  ]);
});

test("menus, tooltips, keys, pictures and child windows work @v13", async ({ table, generation }) => {
  const gm = await table.join("gm");
  await gm.keyboard.press("Shift+V");
  await gm.keyboard.press("v");
  await gm.getByLabel("Chat message").press("Shift+V");
  expect(await gm.evaluate(() => globalThis.shouts)).toBe(1);
  await expect(gm.evaluate(() => game.keybindings.register("sample", "late", {}))).rejects.toThrow("init hook");

  const sheet = await openRope(gm);
  await sheet.getByAltText("Picture").hover();
  await expect(gm.getByRole("tooltip")).toHaveText("<b>Rope</b>");
  await sheet.locator("h2").hover();
  await expect(gm.getByRole("tooltip")).toHaveText("Volume");
  await sheet.getByAltText("Picture").click();
  await gm.getByLabel("Path").fill("icons/rope.svg");
  await gm.keyboard.press("Enter");
  await expect(sheet.getByAltText("Picture")).toHaveAttribute("src", "icons/rope.svg");

  const modern = await gm.evaluate(() => {
    const { sheet } = game.items.getName("Rope");
    const entries = [
      {
        name: "Old",
        callback: (target) => target.append(" old"),
        label: "New",
        onClick: (_, target) => target.append(" new"),
      },
      { name: "Never", label: "Never", condition: false, visible: () => false },
    ];
    sheet._createContextMenu(() => entries, "h2", { fixed: true });
    return [sheet.renderChild, foundry.applications.elements.AdoptableHTMLElement].map(Boolean);
  });
  expect(modern).toEqual(Array(2).fill(generation === 14));
  await sheet.locator("h2").click({ button: "right" });
  await expect(gm.getByRole("menuitem")).toHaveText([generation === 14 ? "New" : "Old"]);
  await gm.getByRole("menuitem").click();
  await expect(sheet.locator("h2")).toHaveText(generation === 14 ? "Rope new" : "Rope old");
});

test("the GM hands over an actor, assigns it and duplicates it, and its Items sort by a drop", async ({ table }) => {
  const gm = await table.join("gm");
  const save = () =>
    gm
      .getByRole("button", { name: "Save Changes" })
      .click()
      .then(() => table.settle());
  await openTab(gm, "Actors");
  await gm.getByLabel("Ownership of Rat").click();
  await gm.getByLabel("Player 2").selectOption("Owner");
  await save();
  await gm.getByLabel("Duplicate Ada").click();
  await openTab(gm, "Settings");
  await gm.getByRole("button", { name: "User Configuration" }).click();
  await gm.getByLabel("Character of Player 2").selectOption("Rat");
  await save();
  const read = (id) => [
    game.users.get(id).character.ownership[id],
    game.actors.getName("Ada (Copy)")._stats.duplicateSource,
  ];
  expect(await gm.evaluate(read, USERS.player2)).toEqual([3, `Actor.${ADA}`]);

  table.write({
    action: "create",
    type: "Item",
    parent: `Actor.${RAT}`,
    data: [{ name: "Tail", type: "gear", sort: 1 }],
  });
  const sheet = await openActor(gm, "Rat");
  await sheet.getByText("Tail").dragTo(sheet.getByText("Fang"));
  await table.settle();
  const [fang, tail] = await gm.evaluate((id) => game.actors.get(id).items.map(({ sort }) => sort), RAT);
  expect(tail).toBeLessThan(fang);
});
