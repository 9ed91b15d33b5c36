import { unknownSidebar } from "../browser/support/play.js";

/** Foundry's join form has a list of users or, in later builds, a text box. The Table has a link for each. */
export async function signIn(page, url, { name, password = "" }) {
  await page.goto(url);
  const seat = page.locator("#seats").getByRole("link", { name, exact: true });
  const secret = page.locator("input[type=password]").first();
  await seat
    .or(secret)
    .waitFor()
    .catch((cause) => {
      throw new Error(`${url} offers no way to join as ${name}. Is the scratch world launched?`, { cause });
    });
  if (await seat.count()) return seat.click();
  const form = page.locator("form", { has: secret }).first();
  if (await form.locator("select").count()) await form.locator("select").first().selectOption({ label: name });
  else await form.locator("input:not([type=password]):visible").first().fill(name);
  await secret.fill(password);
  return secret.press("Enter");
}

/** Waits for the game, clears what a first visit puts in the way, and shows the chat log. */
export async function arrive(page) {
  await page.waitForFunction(() => globalThis.game?.ready, null, { timeout: 120_000 });
  await page.evaluate(() => {
    foundry.nue.Tour.activeTour?.exit();
    ui.notifications.clear();
    ui.sidebar.expand();
    ui.chat.activate();
  });
  unknownSidebar.add(page);
  return page;
}
