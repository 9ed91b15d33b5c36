import { expect, test } from "../support/table.js";

test("the compendia load whole, with what each rule set promises @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const packs = await gm.evaluate(async () => {
    const loaded = {};
    for (const pack of game.packs) {
      loaded[pack.metadata.name] = (await pack.getDocuments()).map(({ id, type, pages }) => ({
        id,
        type,
        pages: pages?.map(({ id }) => id),
      }));
    }
    return loaded;
  });
  const { ChatMessage: cards, Item: items } = await gm.evaluate(() => game.system.documentTypes);
  const count = (type) => packs.characters.filter((actor) => actor.type === type).length;
  expect(Object.values(packs).flat().length).toBeGreaterThanOrEqual(90);
  expect(["actionCharacter", "taskCharacter", "doublesCharacter", "taskExtra", "doublesExtra"].map(count)).toEqual([
    4, 4, 4, 6, 6,
  ]);
  expect(new Set([...packs.items, ...packs.challenges].map(({ type }) => type))).toEqual(new Set(Object.keys(items)));
  expect(packs.scenes.map(({ pages }) => pages.length)).toEqual([1, 1, 1]);
  const shelved = await gm.evaluate(async () => {
    const [items, actors] = await Promise.all(
      ["items", "characters"].map((name) => game.packs.get(`tercet.${name}`).getDocuments()),
    );
    const heroes = actors.filter(({ type }) => type.endsWith("Character"));
    return {
      folders: [...items, ...actors].map(({ type, _source }) => `${type} ${_source.folder}`),
      tokens: heroes.map(({ prototypeToken: { sight, displayBars } }) => ({ sees: sight.enabled, displayBars })),
    };
  });
  // One folder for each of the 15 types of Item, and for each of the 5 types of character.
  expect(new Set(shelved.folders).size).toBe(20);
  expect(new Set(shelved.folders.map((each) => each.split(" ")[1])).size).toBe(20);
  expect(shelved.tokens).toEqual(Array(12).fill({ sees: true, displayBars: 40 }));
  const linked = Object.keys(cards)
    // A card that belongs to no one game has no "?" button.
    .filter((type) => !["note", "character", "loot", "evening"].includes(type))
    .map((type) => type.padEnd(16, "0"));
  expect(packs.rules.flatMap(({ pages }) => pages)).toEqual(expect.arrayContaining(linked));
});
