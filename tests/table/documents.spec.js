import { ADA, RAT, USERS, WORLD, expect, test } from "./support.js";

const update = (page, changes, id = ADA) =>
  page.evaluate(([id, changes]) => game.actors.get(id).update(changes).then(Boolean, String), [id, changes]);
const system = (page) => page.evaluate((id) => game.actors.get(id).toObject().system, ADA);

test("an update is migrated and cleaned, and sends only what differs", async ({ table }) => {
  const page = await table.join("player1");
  await update(page, { name: " Ada ", "system.strength": "8.6", "system.health.max": 5, "system.unknown": 1 });
  expect(table.writes[0].data).toEqual([{ _id: ADA, _stats: expect.anything(), system: { might: 6 } }]);
  expect(await page.evaluate((id) => game.actors.get(id).system.lift, ADA)).toBe(60);
  expect(await update(page, { "system.might": 6 })).toBe(false);

  table.expectError(/might: may not be null/);
  expect(await update(page, { "system.might": null })).toBe(false);
  await expect(page.locator(".notification.error")).toContainText("might: may not be null");
  expect(table.writes).toHaveLength(1);
});

test("each generation deletes and replaces keys in its own way @v13", async ({ table, generation }) => {
  const page = await table.join("gm");
  await update(page, { "system.marks": { a: { size: 2 }, b: { size: 3, note: "old" } } });
  await page.evaluate(async (id) => {
    const { _del, _replace } = globalThis;
    const actor = game.actors.get(id);
    await actor.update(_del ? { "system.marks.a": _del } : { "system.marks.-=a": null });
    await actor.update(_replace ? { "system.marks.b": _replace({ size: 4 }) } : { "system.marks.==b": { size: 4 } });
  }, ADA);
  await table.reload(page);
  expect((await system(page)).marks).toEqual({ b: { size: 4, note: "" } });
  expect(await page.evaluate(() => "_del" in globalThis)).toBe(generation === 14);
  table.expectError(/v13 update key/);
  expect(await update(page, { "system.marks.-=b": null })).toBe(generation === 13);
});

test("two updates that cross are merged key by key", async ({ table }) => {
  const pages = [await table.join("gm"), await table.join("player1")];
  table.setLag(200);
  await Promise.all(pages.map((page, index) => update(page, { [`system.marks.m${index}.size`]: index })));
  await table.settle();
  for (const page of pages) expect(Object.keys((await system(page)).marks).sort()).toEqual(["m0", "m1"]);
});

test("writes made together are held back, then handled in order, even after a throw", async ({ table }) => {
  const pages = [await table.join("gm"), await table.join("player1")];
  const raise = (id) => void game.actors.get(id).update({ "system.might": game.actors.get(id).system.might + 1 });
  await table.together(async () => {
    for (const page of pages) await page.evaluate(raise, ADA);
    await expect.poll(() => table.server.held()).toBe(2);
    expect(table.writes).toEqual([]);
  });
  expect(table.writes.map(({ userId, data }) => [userId, data[0].system.might])).toEqual([
    [USERS.gm, 3],
    [USERS.player1, 3],
  ]);

  const failing = table.together(() => pages[0].evaluate(raise, ADA).then(() => table.settle()));
  await expect(failing).rejects.toThrow("cannot settle");
  expect((await system(pages[1])).might).toBe(4);
});

test("the server refuses what a user may not write", async ({ table }) => {
  table.expectError(/lacks permission|already exists/);
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await gm.evaluate(() => ChatMessage.create({ content: "Mine" }));
  await table.settle();
  const outcomes = await player.evaluate(
    async ({ ADA, USERS }) => {
      const attempts = [
        () => game.actors.get(ADA).update({ name: "Eve" }),
        () => game.actors.get(ADA).createEmbeddedDocuments("Item", [{ name: "Gift", type: "gear" }]),
        () => Actor.create({ name: "Eve", type: "hero" }),
        () => ChatMessage.create({ content: "Forged", author: USERS.gm }),
        () => game.messages.contents[0].update({ content: "Changed" }),
        () => game.messages.contents[0].delete(),
        () => game.settings.set("sample", "volume", 9),
        () => game.user.update({ role: 4 }),
      ];
      return (await Promise.allSettled(attempts.map((attempt) => attempt()))).map(({ reason }) => String(reason));
    },
    { ADA, USERS },
  );
  expect(outcomes).toEqual(Array(8).fill(expect.stringContaining("lacks permission")));
  const twin = (_id) => Actor.create({ _id, name: "Twin", type: "hero" }, { keepId: true }).catch(String);
  expect(await gm.evaluate(twin, ADA)).toContain("already exists");
  expect(table.writes).toHaveLength(1);
});

test("the requester alone runs the pre hooks, and a child does not update its parent", async ({ table }) => {
  const pages = [await table.join("gm"), await table.join("player1")];
  for (const page of pages) {
    await page.evaluate(() => {
      globalThis.heard = [];
      for (const hook of ["preCreateItem", "createItem", "updateItem", "deleteItem", "updateActor"]) {
        Hooks.on(hook, ({ name }) => globalThis.heard.push(`${hook} ${name}`) && name !== "Cursed");
      }
    });
  }
  await pages[0].evaluate(async (id) => {
    const data = ["Cursed", "Lamp"].map((name) => ({ name, type: "gear" }));
    const [lamp] = await game.actors.get(id).createEmbeddedDocuments("Item", data);
    await lamp.update({ name: "Torch" });
    await lamp.delete();
  }, ADA);
  await table.settle();
  const after = ["createItem Lamp", "updateItem Torch", "deleteItem Torch"];
  expect(await pages[0].evaluate(() => globalThis.heard)).toEqual([
    "preCreateItem Cursed",
    "preCreateItem Lamp",
    ...after,
  ]);
  expect(await pages[1].evaluate(() => globalThis.heard)).toEqual(after);
});

test("an invalid document is set aside until it is mended", async ({ table }) => {
  table.expectError(/might: must be a finite number/);
  table.write({ action: "update", type: "Actor", data: [{ _id: RAT, system: { might: "lots" } }] });
  const gm = await table.join("gm");
  const state = () => gm.evaluate((id) => [game.actors.has(id), [...game.actors.invalidDocumentIds]], RAT);
  expect(await state()).toEqual([false, [RAT]]);
  await gm.evaluate((id) => game.actors.getInvalid(id).update({ "system.might": 1 }), RAT);
  expect(await state()).toEqual([true, []]);
});

test("a refused or cut-off write rejects, and the page catches up", async ({ table }) => {
  table.expectError(/refused this write/);
  const page = await table.join("player1");
  table.refuseNext();
  expect(await update(page, { "system.might": 3 })).toContain("refused");
  for (const saved of [false, true]) {
    table.dropNext({ saved });
    expect(await update(page, { "system.might": 4 })).toContain("connection");
    await table.settle();
    expect((await system(page)).might).toBe(saved ? 4 : 2);
  }
  await table.drop(page);
  table.write({ action: "update", type: "Actor", data: [{ _id: ADA, system: { might: 5 } }] });
  await table.settle();
  expect((await system(page)).might).toBe(5);
});

test("an effect changes the prepared value and never the source @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const result = await gm.evaluate(async (id) => {
    const change = { key: "system.might", value: "3" };
    const v14 = game.release.generation >= 14;
    const changes = v14 ? { system: { changes: [{ ...change, type: "add" }] } } : { changes: [{ ...change, mode: 2 }] };
    const actor = game.actors.get(id);
    await actor.createEmbeddedDocuments("Item", [
      { name: "Belt", type: "gear", effects: [{ name: "Strong", ...changes }] },
    ]);
    await actor.update({ name: "Ada II" });
    const boosted = [actor.system.lift, actor._source.system.might, actor.overrides];
    await actor.appliedEffects[0].update({ disabled: true });
    return [...boosted, actor.system.lift];
  }, ADA);
  expect(result).toEqual([50, 2, { system: { might: 5 } }, 20]);
});

test("what the Table lacks throws, and an absent module is undefined", async ({ table }) => {
  const gm = await table.join("gm");
  await expect(gm.evaluate(() => foundry.canvas)).rejects.toThrow("foundry.canvas is not implemented by the Table");
  await expect(gm.evaluate(() => game.playlists)).rejects.toThrow("not implemented by the Table");
  expect(await gm.evaluate(() => game.dice3d)).toBeUndefined();
});

test("a missing translation fails a test that does not declare it", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => [game.i18n.has("SAMPLE.Asked"), game.i18n.localize("SAMPLE.Lost")]);
  expect(await table.takeErrors()).toEqual(["gm: Missing translation: SAMPLE.Lost"]);
});

test.describe("with a compendium", () => {
  test.use({
    seed: {
      ...WORLD,
      Compendium: [{ name: "cast", label: "Cast", type: "Actor", locked: true, documents: [WORLD.Actor[1]] }],
    },
  });

  test("its documents load on demand, import, and change only while it is unlocked", async ({ table }) => {
    table.expectError(/is locked/);
    const gm = await table.join("gm");
    const uuid = `Compendium.world.cast.Actor.${RAT}`;
    expect(await gm.evaluate((uuid) => fromUuidSync(uuid) instanceof Actor, uuid)).toBe(false);
    const rename = async (uuid) =>
      (await fromUuid(`${uuid}.Item.fang000000000000`)).update({ name: "Tusk" }).then(Boolean, String);
    expect(await gm.evaluate(rename, uuid)).toContain("locked");

    await gm.getByRole("button", { name: "Compendia" }).click();
    await gm.getByRole("button", { name: "Cast" }).click();
    await gm.getByRole("button", { name: "Unlock" }).click();
    await expect(gm.getByRole("button", { name: "Lock", exact: true })).toBeVisible();
    expect(await gm.evaluate(rename, uuid)).toBe(true);
    await gm.getByRole("button", { name: "Import Rat" }).click();
    await expect(gm.getByRole("form", { name: "Hero: Rat" })).toContainText("Tusk");
    expect(await gm.evaluate(() => game.actors.contents.at(-1)._stats.compendiumSource)).toBe(uuid);
  });
});
