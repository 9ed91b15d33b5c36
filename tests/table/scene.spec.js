import { ADA, RAT, WORLD, expect, openTab, test } from "./support.js";

const tokens = [
  { _id: "one0000000000000", name: "Rat 1", actorId: RAT },
  { _id: "two0000000000000", name: "Rat 2", actorId: RAT },
  { name: "Ada", actorId: ADA, actorLink: true },
];
const SCENE = "cellar0000000000";
test.use({ seed: { ...WORLD, Scene: [{ _id: SCENE, name: "Cellar", active: true, tokens }] } });

const rats = (page) =>
  page.evaluate((id) => {
    const [one, two] = game.scenes.active.tokens;
    return [one.actor, two.actor, game.actors.get(id)].map(({ system, items }) => [
      system.health.value,
      system.might,
      items.map(({ name }) => name).join(),
    ]);
  }, RAT);

test("an unlinked token keeps its own changes, and follows its actor in the rest @v13", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await player.evaluate(() => Hooks.once("updateActor", ({ uuid }) => (globalThis.updated = uuid)));
  await openTab(gm, "Tokens");
  await gm.getByLabel("Rat 1 health").fill("-2");
  await gm.keyboard.press("Enter");
  await table.settle();
  expect(await player.evaluate(() => globalThis.updated)).toBe(`Scene.${SCENE}.Token.${tokens[0]._id}.Actor.${RAT}`);

  await gm.evaluate(async (id) => {
    const [one, two] = game.scenes.active.tokens;
    await one.actor.items.getName("Fang").update({ name: "Stump" });
    await two.actor.items.getName("Fang").delete();
    await two.actor.createEmbeddedDocuments("Item", [{ name: "Crumb", type: "gear" }]);
    await game.actors.get(id).update({ "system.might": 1 });
  }, RAT);
  await table.settle();
  const expected = [
    [3, 1, "Stump"],
    [5, 1, "Crumb"],
    [5, 1, "Fang"],
  ];
  expect(await rats(player)).toEqual(expected);
  expect(await rats(await table.reload(player))).toEqual(expected);
});

test("a token's sheet follows its edits, and closes with it", async ({ table }) => {
  const gm = await table.join("gm");
  await openTab(gm, "Tokens");
  await gm.getByRole("button", { name: "Rat 2", exact: true }).click();
  await gm.getByLabel("Might").fill("9");
  await gm.keyboard.press("Tab");
  await expect(gm.getByLabel("Might")).toHaveValue("6");
  expect((await rats(gm)).map(([, might]) => might)).toEqual([2, 6, 2]);
  await gm.getByLabel("Delete Rat 2").click();
  await expect(gm.getByLabel("Might")).toHaveCount(0);
});

test("a player targets any token, but selects and changes only their own", async ({ table }) => {
  table.expectError(/lacks permission/);
  const player = await table.join("player1");
  await openTab(player, "Tokens");
  await player.getByLabel("Target Rat 2").click();
  await player.getByRole("button", { name: /^Select/ }).click();
  const seen = await player.evaluate(async () => {
    const [target] = game.user.targets;
    return [
      target.document.name,
      ChatMessage.getSpeaker().alias,
      await target.actor.update({ name: "Mouse" }).catch(String),
    ];
  });
  expect(seen).toEqual(["Rat 2", "Ada", expect.stringContaining("lacks permission")]);
});

test("the tracker orders combatants by initiative and counts rounds", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await openTab(gm, "Tokens");
  await gm.getByLabel("Add Rat 1 to combat").click();
  await table.settle();
  for (const page of [gm, player]) await openTab(page, "Combat");
  await gm.getByLabel("Add a combatant").selectOption("Ada");
  await table.dice(gm, [2]);
  await table.dice(player, [5]);
  await gm.getByLabel("Roll initiative for Rat 1").click();
  await player.getByLabel("Roll initiative for Ada").click();
  await expect(gm.locator("[data-combatant-id]")).toHaveText(["Ada5", "Rat 12"]);

  await gm.getByRole("button", { name: "Begin Combat" }).click();
  await player.getByRole("button", { name: "End Turn" }).click();
  await expect(gm.locator(".combatant.active .name")).toHaveText("Rat 1");
  await gm.getByRole("button", { name: "Next Round" }).click();
  await expect(player.locator(".encounter-title")).toHaveText("Round 2");
});
