// The step from format 1, whose notes and descriptions were plain text.
import { newSheet, press } from "../support/play.js";
import { expect, test } from "../support/table.js";

const TYPED = "Owes <b>5</b> & a favour\n\n  [[1d6]] to @UUID[Actor.x]{Bo}  &amp; [[/task 3]]";

const id = (name) => name.padEnd(16, "0");
const prop = (name) => ({ _id: id(name), name, type: "doublesProp", system: { format: 1, description: TYPED } });
const extra = (name) => ({
  _id: id(name),
  name,
  type: "doublesExtra",
  system: { format: 1, notes: TYPED },
  items: [prop("Rope")],
});
const twin = { name: "Twin", actorId: id("Ada"), delta: { system: { notes: `${TYPED}!` }, items: [prop("Knife")] } };

test.use({
  seed: {
    Setting: [{ key: "tercet.welcomed", value: true }],
    Actor: [extra("Ada"), extra("Bo")],
    Item: [prop("Lamp")],
    Scene: [{ name: "Quay", active: true, tokens: [twin] }],
    Compendium: [{ name: "shut", label: "Shut", type: "Actor", locked: true, documents: [extra("Cy")] }],
  },
});

test("S27 plain text of format 1 reads as it was typed, wherever it was kept, and is converted once @v13", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await expect
    .poll(() => gm.evaluate(() => game.settings.get("tercet", "format")))
    .toMatchObject({ format: 2, unfinished: false });
  await gm.evaluate(
    async ([imported, created, twin]) => {
      await game.actors.getName("Bo").importFromJSON(JSON.stringify(imported));
      await Actor.create(created);
      await Scene.create({ name: "Imported", tokens: [twin] });
    },
    [extra("Bo"), extra("Di"), twin],
  );
  await table.reload(gm);
  await table.settle();
  const uuids = await gm.evaluate(async () => {
    const onTokens = game.scenes.map(({ tokens }) => tokens.contents[0].actor);
    const actors = [...game.actors, ...(await game.packs.get("world.shut").getDocuments()), ...onTokens];
    return [...actors, ...game.items, ...actors.flatMap(({ items }) => items.contents)].map(({ uuid }) => uuid);
  });
  expect(uuids).toHaveLength(15);
  for (const uuid of uuids) {
    const sheet = await newSheet(gm, () =>
      gm.evaluate(async (uuid) => void (await (await fromUuid(uuid)).sheet.render({ force: true })), uuid),
    );
    const isActor = !uuid.includes("Item.");
    if (isActor) await press(sheet, "Notes");
    const shown = await sheet.locator(".rich p").first().innerText();
    expect(shown.replaceAll("\u00a0", " "), uuid).toBe(isActor && uuid.includes("Token") ? `${TYPED}!` : TYPED);
    await gm.evaluate(async (uuid) => void (await (await fromUuid(uuid)).sheet.close({ animate: false })), uuid);
  }
});
