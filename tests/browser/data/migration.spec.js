import { valueOf, warning } from "../support/play.js";
import { expect, USERS } from "../support/table.js";
import { test } from "./next-release.js";

const id = (name) => name.padEnd(16, "0");

const gear = (name, story = `Of ${name}`) => ({
  _id: id(name),
  name,
  type: "actionGear",
  system: { format: 1, story, into: "description" },
});

const character = (name, system, items = []) => ({
  _id: id(name),
  name,
  type: "actionCharacter",
  ownership: { [USERS.player1]: 3 },
  system: { format: 1, story: `Of ${name}`, into: "notes", bases: { edge: 1 }, ...system },
  items,
});

const token = (name, delta) => ({ _id: id(name), name, actorId: id("Ada"), actorLink: false, delta });

const WELCOMED = { key: "tercet.welcomed", value: true };

const OLD = {
  Setting: [WELCOMED],
  Actor: [character("Ada", {}, [gear("Rope")]), character("Bo", { format: 2, story: undefined, notes: "Of Bo" })],
  Item: [gear("Lamp")],
  Scene: [
    {
      name: "Quay",
      active: true,
      tokens: [
        token("Twin", { system: { story: "Of Twin", into: "notes", bases: { edge: 3 } }, items: [gear("Knife")] }),
        token("Plain", {}),
      ],
    },
  ],
  ChatMessage: [
    { type: "note", author: USERS.player1, timestamp: 1, system: { format: 1, story: "Told", into: "text" } },
  ],
  Compendium: [
    { name: "open", label: "Open", type: "Item", locked: false, documents: [gear("Map")] },
    { name: "shut", label: "Shut", type: "Actor", locked: true, documents: [character("Cy", {}, [gear("Key")])] },
  ],
};

/** Three actors, five Items, two tokens and a message. */
const DOCUMENTS = 11;

const documentWrites = (table) => table.writes.filter(({ type }) => type !== "Setting");

const record = (page) => page.evaluate(() => game.settings.get("tercet", "format"));

const finished = (page) => expect.poll(() => record(page)).toEqual({ format: 3, unfinished: false, relock: [] });

/** Reloads, so that this is what the database holds. A document that is still old there reads as `unsaved`. */
async function expectWhole(table, page) {
  await table.settle();
  await table.reload(page);
  const found = await page.evaluate(async () => {
    const packed = (
      await Promise.all(["open", "shut"].map((name) => game.packs.get(`world.${name}`).getDocuments()))
    ).flat();
    const tokens = game.scenes.getName("Quay").tokens.contents;
    const read = (name, { system, items = [] }) => [
      [name, system.format, system.unsaved, system.notes ?? system.description ?? system.text, system.edge?.value],
      ...[...items].flatMap((item) => read(`${name}'s ${item.name}`, item)),
    ];
    return {
      documents: [
        ...[...game.actors, ...game.items, ...packed, ...game.messages].flatMap((each) => read(each.name ?? "", each)),
        ...tokens.flatMap((each) => read(each.name, each.actor)),
      ],
      deltas: tokens.map((each) => each.toObject().delta.system),
      locked: ["open", "shut"].map((name) => game.packs.get(`world.${name}`).locked),
    };
  });
  const saved = (name, text, edge) => [name, 3, false, text, edge];
  expect(found).toEqual({
    documents: [
      saved("Ada", "Of Ada", 2),
      saved("Ada's Rope", "Of Rope"),
      saved("Bo", "Of Bo", 2),
      saved("Lamp", "Of Lamp"),
      saved("Map", "Of Map"),
      saved("Cy", "Of Cy", 2),
      saved("Cy's Key", "Of Key"),
      saved("", "Told"),
      saved("Twin", "Of Twin", 6),
      saved("Twin's Rope", "Of Rope"),
      saved("Twin's Knife", "Of Knife"),
      saved("Plain", "Of Ada", 2),
      saved("Plain's Rope", "Of Rope"),
    ],
    deltas: [{ notes: "Of Twin", bases: { edge: 6 } }, {}],
    locked: [false, true],
  });
}

test.use({ seed: OLD });

test("S27 a migration reaches every kind of document, and runs once @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await finished(gm);
  await expectWhole(table, gm);
  await table.settle();
  expect(documentWrites(table)).toHaveLength(DOCUMENTS);
  // The old key is named only where it is deleted from the token.
  expect(JSON.stringify(table.writes).match(/.{3}story/g)).toEqual(['"-=story']);
});

test("S27 a migration shows its progress, and goes on from where it was cut off @v13", async ({ table }) => {
  const player = await table.join("player1");
  const first = await table.join("player2");
  // The tab stops dead at the fifth document, as if it had crashed.
  await first.addInitScript(() => {
    addEventListener("DOMContentLoaded", () =>
      Hooks.once("setup", () => {
        const { prototype } = foundry.abstract.Document;
        const { update } = prototype;
        let left = 4;
        prototype.update = function (...args) {
          if (this.documentName === "Setting" || left-- > 0) return update.apply(this, args);
          return new Promise(() => (globalThis.stuck = true));
        };
      }),
    );
  });
  await first.goto(`${table.url}/game?user=gm`);
  await first.waitForFunction(() => globalThis.stuck);
  await expect(first.locator("#notifications")).toContainText("Bringing this world up to date");
  expect(await first.getByRole("progressbar").evaluate(({ value }) => value > 0 && value < 1)).toBe(true);
  await table.leave(first);
  expect(documentWrites(table)).toHaveLength(4);
  expect(await record(player)).toEqual({ format: 3, unfinished: true, relock: ["world.shut"] });

  const gm = await table.join("gm");
  await finished(gm);
  await expectWhole(table, gm);
  expect(documentWrites(table)).toHaveLength(DOCUMENTS);
});

test("S27 a write that the server refuses is reported, and made at the next login @v13", async ({ table }) => {
  table.expectError(/refuse/i);
  table.expectError(/The server refused this write/);
  table.refuseNext("ChatMessage");
  const gm = await table.join("gm");
  await expect(warning(gm)).toContainText(/One document could not be brought up to date.*ChatMessage\./);
  await table.reload(gm);
  await finished(gm);
  await expectWhole(table, gm);
});

test("S27 two tabs of the GM, and a second GM, migrate everything once", async ({ table }) => {
  // The slower tab may find a compendium locked again, by which time its documents are saved.
  table.expectError(/is locked|already exists/);
  table.setLag(100);
  const [gm] = await Promise.all([table.join("gm"), table.join("gm"), table.join("gm2")]);
  await finished(gm);
  table.setLag(0);
  await expectWhole(table, gm);
});

test("S27 before a GM comes, a player reads migrated data, and an edit saves it first @v13", async ({ table }) => {
  const player = await table.join("player1");
  expect(await valueOf(player, "Ada", "notes")).toBe("Of Ada");
  expect(table.writes).toEqual([]);
  await player.evaluate(async () => {
    await game.scenes.getName("Quay").tokens.getName("Twin").actor.update({ "system.edge.value": 5 });
    await game.actors.getName("Ada").update({ "system.edge.value": 5 });
  });
  await expect(warning(player)).toContainText("not up to date yet");
  expect(documentWrites(table).map(({ parent }) => parent)).toEqual([null, null]);

  const gm = await table.join("gm");
  await finished(gm);
  await table.reload(gm);
  expect([await valueOf(gm, "Ada", "notes"), await valueOf(gm, "Ada", "edge.value")]).toEqual(["Of Ada", 5]);
});

test("S27 an old export is migrated as it is imported, and a new token is not migrated @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await finished(gm);
  await gm.evaluate(
    async ([source, placed]) => {
      await Actor.create(source);
      const [token] = await game.scenes.getName("Quay").createEmbeddedDocuments("Token", [placed]);
      await token.actor.update({ "system.edge.value": 7 });
    },
    [character("Di", {}, [gear("Pen")]), token("New", {})],
  );
  await table.reload(gm);
  await table.settle();
  await finished(gm);
  const found = await gm.evaluate(() => {
    const { system, items } = game.actors.getName("Di");
    const placed = game.scenes.getName("Quay").tokens.getName("New").actor.system;
    return [system.notes, system.edge.value, items.getName("Pen").system.description, placed.edge.value];
  });
  expect(found).toEqual(["Of Di", 2, "Of Pen", 7]);
});

test.describe("with documents that cannot be migrated", () => {
  const cursed = { story: "cursed", into: "notes" };
  test.use({
    seed: {
      Setting: [WELCOMED],
      Actor: [
        character("Ada"),
        character("Thrown", cursed),
        character("Refused", { story: "many", into: "peril" }),
        character("Invalid", { ...cursed, peril: "many" }),
      ],
      Scene: [{ name: "Quay", tokens: [token("Twin", { system: cursed })] }],
    },
  });

  test("S27 each is reported and left untouched, and the rest are saved @v13", async ({ table }) => {
    table.expectError(/loading Actor \[Invalid/);
    table.expectError(/This story cannot be told|peril: must be a finite number/);
    const gm = await table.join("gm");
    await expect(warning(gm)).toContainText(/4 documents could not.*Thrown.*Refused.*Invalid.*Twin/);
    await gm.evaluate(async () => void (await game.actors.getName("Thrown").update({ "system.notes": "Lost" })));
    await expect(warning(gm)).toContainText("not up to date yet");
    await table.settle();
    expect(documentWrites(table).map(({ data }) => data[0]._id)).toEqual([id("Ada")]);
    expect(await record(gm)).toMatchObject({ format: 3, unfinished: true });
  });
});
