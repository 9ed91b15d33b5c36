import { dialog, newSheet, press } from "../support/play.js";

/** Sets the scene with a clock. */
export const addClock = (gm, name, system = {}, more = {}) =>
  gm.evaluate(async (data) => void (await Actor.create(data)), { name, type: "actionClock", system, ...more });

export const pinnedClocks = (page) => page.locator("#ui-top").getByRole("list", { name: "Clocks" });

/** Saves the open request dialog as a challenge. Gives its sheet. */
export async function saveForLater(gm) {
  const sheet = await newSheet(gm, () => press(dialog(gm), "Save for later"));
  await dialog(gm).waitFor({ state: "hidden" });
  return sheet;
}
