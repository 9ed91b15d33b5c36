// A group effort (T24) whose members do more than roll one after another.
import { cardOn, dialog, newest, press, submit } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { answer, BRAM, JUNO, pick, put, roll, totals, verdict, writeRequest } from "./steps.js";

/** Asks both at Hard, where the worst decides and the shared throw is 10. Gives the request on each page. */
async function askBoth(table) {
  const pages = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const [gm] = pages;
  await writeRequest(gm, [JUNO, BRAM], "Hard");
  await dialog(gm).getByRole("combobox", { name: "Group effort" }).selectOption("worst");
  await table.dice(gm, [3, 3, 4]);
  await submit(gm);
  const id = await (await newest(table, gm)).getAttribute("data-card");
  return pages.map((page) => cardOn(page, id));
}

const groupVerdict = (request) => verdict(request.locator(".group"));

async function bramSucceeds(table, request) {
  await answer(request, BRAM);
  await expect(totals(await roll(table, request.page(), [3, 3, 3, 4]))).toHaveText(["13", "10"]);
}

test("S4 T24 two answers in one instant meet the same throw", async ({ table }) => {
  const [gms, hers, his] = await askBoth(table);
  const [juno, bram] = [hers.page(), his.page()];
  await answer(hers, JUNO);
  await answer(his, BRAM);
  await table.dice(juno, [4, 4, 4, 5]);
  await table.dice(bram, [1, 2, 2, 3]);
  await table.together(() => Promise.all([juno, bram].map((page) => dialog(page).locator("[type=submit]").click())));
  for (const request of [gms, hers, his]) {
    await expect(request).toContainText(`${JUNO} Success, 17 against 10`);
    await expect(request).toContainText(`${BRAM} Failure, 8 against 10`);
    await expect(groupVerdict(request)).toHaveText("Failure");
  }
});

test("T18 T24 a Power's further Difficulty Dice are met by its user alone", async ({ table }) => {
  const [gms, hers, his] = await askBoth(table);
  await answer(hers, JUNO);
  await pick(hers.page(), "Magnet hands");
  await expect(totals(await roll(table, hers.page(), [1, 2, 3, 4, 5, 5, 6, 5]))).toHaveText(["20", "21"]);
  await bramSucceeds(table, his);
  await expect(groupVerdict(gms)).toHaveText("Failure");
});

test("T14 T24 a split roll counts by its first action, once its dice are placed", async ({ table }) => {
  const [gms, hers, his] = await askBoth(table);
  const juno = hers.page();
  await bramSucceeds(table, his);
  await answer(hers, JUNO);
  await press(dialog(juno), "Add a simultaneous action");
  const split = await roll(table, juno, [6, 5, 1, 2]);
  await expect(gms).toContainText(JUNO);
  await expect(groupVerdict(gms)).toHaveCount(0);
  await put(split, [6, 5], "Action 1");
  await put(split, [1, 2], "Action 2");
  await table.dice(juno, [4, 5]);
  await press(split, "Confirm");
  await expect(verdict(split)).toHaveText(["Success", "Failure"]);
  await expect(totals(split).nth(1)).toHaveText("10");
  await expect(groupVerdict(gms)).toHaveText("Success");
});

test("T12 T24 a member's latest attempt counts", async ({ table }) => {
  const [gms, hers, his] = await askBoth(table);
  await bramSucceeds(table, his);
  await answer(hers, JUNO);
  const first = await roll(table, hers.page(), [1, 2, 2, 3]);
  await expect(groupVerdict(gms)).toHaveText("Failure");
  await press(first, /^Try again/);
  // The carry is twice 8, less 10.
  await expect(totals(await roll(table, hers.page(), [1, 2, 2, 3]))).toHaveText(["14", "10"]);
  await expect(groupVerdict(gms)).toHaveText("Success");
});
