import { ILSE } from "../doubles/steps.js";
import { GAMES } from "../scenarios/games.js";
import { dialog, openSheet, press } from "../support/play.js";
import { expect, test } from "../support/table.js";

for (const language of ["en", "de", "fr", "es"]) {
  test(`${language}: every ready character's first tab fits a screen of 1366 by 768 without scrolling`, async ({
    table,
  }) => {
    const gm = await table.join("gm", {
      viewport: { width: 1366, height: 768 },
      settings: { "core.language": language },
    });
    const sheets = await gm.evaluate(async () => {
      const found = [];
      for (const sample of await game.packs.get("tercet.characters").getDocuments()) {
        if (!sample.type.endsWith("Character")) continue;
        const { sheet } = await Actor.create(game.actors.fromCompendium(sample));
        await sheet.render({ force: true });
        await document.fonts.ready;
        const { scrollHeight, clientHeight } = sheet.element.querySelector(".tercet.sheet");
        const { top, bottom } = sheet.element.getBoundingClientRect();
        found.push({ name: sample.name, fits: scrollHeight <= clientHeight && top >= 0 && bottom <= 768 });
        await sheet.close({ animate: false });
      }
      return found;
    });
    expect(sheets).toHaveLength(12);
    expect(sheets.filter(({ fits }) => !fits)).toEqual([]);
  });
}

test("every character and Item of the compendia has a picture of its own, which loads", async ({ table }) => {
  const gm = await table.join("gm");
  const pictures = await gm.evaluate(async () => {
    const packs = await Promise.all(
      ["characters", "items", "challenges"].map((name) => game.packs.get(`tercet.${name}`).getDocuments()),
    );
    const loads = (src) =>
      Object.assign(new Image(), { src })
        .decode()
        .then(
          () => true,
          () => false,
        );
    return Promise.all(
      packs.flat().map(async ({ img, prototypeToken, items = [] }) => ({
        img,
        isSound:
          (prototypeToken?.texture.src ?? img) === img &&
          (await Promise.all([img, ...items.map((item) => item.img)].map(loads))).every(Boolean),
      })),
    );
  });
  expect(pictures.length).toBeGreaterThan(100);
  expect(new Set(pictures.map(({ img }) => img)).size).toBe(pictures.length);
  expect(pictures.filter(({ isSound }) => !isSound)).toEqual([]);
});

for (const game of GAMES) {
  test(`${game.name}: its typeface is fetched once it is shown, and its dialog has room for a sentence`, async ({
    table,
  }) => {
    const page = await table.join("player1");
    const loaded = () =>
      page.evaluate(() => [
        ...new Set([...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family)),
      ]);
    expect(await loaded()).not.toContain(`Tercet ${game.name}`);
    await game.open(page, game.one);
    await expect.poll(async () => (await loaded()).sort()).toEqual([`Tercet ${game.name}`, "Tercet Text"].sort());
    const label = dialog(page).getByLabel("What you try");
    const sentence = "I wrench the knife out of his hand before he can call the guard";
    await label.pressSequentially(sentence);
    await expect(label).toHaveValue(sentence);
    expect(await label.evaluate(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth)).toBe(true);
  });
}

test("an attack with no rival yet opens on a next step, which is a fault only once it is submitted", async ({
  table,
}) => {
  const page = await table.join("player1");
  await press(await openSheet(page, ILSE), "Attack");
  await expect(dialog(page).locator(".step")).toHaveText("Pick a rival.");
  await expect(dialog(page).locator(".warning")).toHaveCount(0);
  await press(dialog(page), "Roll");
  await expect(dialog(page).locator(".warning")).toHaveText("Pick a rival.");
});
