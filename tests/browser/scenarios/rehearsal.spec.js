import * as doubles from "../doubles/steps.js";
import { arrange, button, press, toolbar, warning } from "../support/play.js";
import { expect, test } from "../support/table.js";
import * as task from "../task/steps.js";

const FIGHTS = [
  {
    name: "Task",
    hero: task.JUNO,
    hurt: { "system.core.value": 1 },
    begin: (table, gm) => task.beginFight(table, gm, ["Thug 1", "Thug 2"]),
  },
  {
    name: "Doubles",
    hero: doubles.ILSE,
    hurt: { "system.health.value": 1 },
    begin: (table, gm) => doubles.beginFight(table, gm, 2),
  },
];

async function rehearse(gm) {
  await press(toolbar(gm), "Foes");
  await press(gm.locator("#tercet-foes"), "Rehearse this fight");
  return gm.locator("#tercet-rehearsal");
}

const percentIn = async (locator) => Number(/\d+/.exec(await locator.textContent())[0]);

async function chanceToWin(window, sides) {
  // The tests' browser has no optimising compiler, and so takes far longer over this than a user's.
  await expect(window).toContainText(new RegExp(`${sides}[^]*An estimate from 3,000 fights`), { timeout: 100_000 });
  return percentIn(window.locator(".count"));
}

for (const { name, hero, hurt, begin } of FIGHTS) {
  test(`${name}: a rehearsal follows the slider and the sheets, says what it assumes, and writes nothing`, async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await begin(table, gm);
    const writes = table.writes.length;
    const window = await rehearse(gm);
    const againstTwo = await chanceToWin(window, "2 against 2");
    await expect(window).toContainText(/that the heroes win[^]*Rounds, on average[^]*Tactics\.[^]*Left out\./);
    const falls = window.getByRole("row", { name: hero }).getByRole("cell");
    const unhurt = await percentIn(falls);

    await window.getByRole("slider").fill("20");
    await expect(window).toContainText("2 against 20");
    expect(await chanceToWin(window, "2 against 20")).toBeLessThan(againstTwo - 30);
    expect(table.writes).toHaveLength(writes);

    await arrange(gm, hero, hurt);
    await window.getByRole("slider").fill("2");
    await chanceToWin(window, "2 against 2\\b");
    expect(await percentIn(falls)).toBeGreaterThan(unhurt + 10);
  });

  test(`${name}: a fair fight is found, and one extra more or fewer falls on either side of even`, async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await begin(table, gm);
    const window = await rehearse(gm);
    await window.getByRole("slider").fill("30");
    await chanceToWin(window, "2 against 30");
    await press(window, "Find a fair fight");
    await chanceToWin(window, "2 against (?!30)\\d+");
    const fair = Number(await window.getByRole("slider").inputValue());
    await window.getByRole("slider").fill(String(fair + 1));
    expect(await chanceToWin(window, `2 against ${fair + 1}\\b`)).toBeLessThan(52);
    await window.getByRole("slider").fill(String(fair - 1));
    expect(await chanceToWin(window, `2 against ${fair - 1}\\b`)).toBeGreaterThan(48);
  });
}

test("a rehearsal shows its progress, lets the page answer meanwhile, and can be cancelled", async ({ table }) => {
  const gm = await table.join("gm");
  await doubles.beginFight(table, gm, 2);
  const window = await rehearse(gm);
  await chanceToWin(window, "2 against 2");
  // The next slice is held back, so that the rehearsal cannot finish before the click.
  await gm.evaluate(() => {
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (work, ...rest) =>
      rest.length ? setTimeout(work, ...rest) : (globalThis.nextSlice = work);
    globalThis.letGo = () => {
      globalThis.setTimeout = setTimeout;
      globalThis.nextSlice();
    };
  });
  await press(window, "Rehearse again");
  await expect(window.getByRole("progressbar")).toBeVisible();
  await press(window, "Cancel");
  await gm.evaluate(() => globalThis.letGo());
  await expect(window).toContainText("The rehearsal was stopped.");
  await expect(button(window, "Rehearse again")).toBeVisible();
});

test("with no hero left standing, the GM is told why there is nothing to rehearse", async ({ table }) => {
  const gm = await table.join("gm");
  await doubles.beginFight(table, gm, 1);
  for (const name of [doubles.ILSE, doubles.TOBIN]) await arrange(gm, name, { "system.health.value": 0 });
  await rehearse(gm);
  await expect(warning(gm)).toContainText("needs a foe and a hero");
});
