// Takes the pictures that the manual names, from the galleries. With ALL_PICTURES=DIR, saves every state there too.
import fs from "node:fs";
import * as action from "../browser/action/steps.js";
import { GALLERIES, playGallery } from "../browser/support/galleries.js";
import { card, macro, press } from "../browser/support/play.js";
import { test } from "../browser/support/table.js";

const manual = [
  "README.md",
  ...fs
    .readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
]
  .map((file) => fs.readFileSync(file, "utf8"))
  .join();

fs.mkdirSync("docs/pictures", { recursive: true });

async function take(state, locator) {
  await locator.page().mouse.move(0, 0);
  // A sheet that scrolls is shown whole.
  const style =
    "#notifications { display: none } .tercet-window:has(.sheet) { top: 0 !important; height: auto !important }";
  const picture = await locator.screenshot({ style });
  if (manual.includes(`pictures/${state}.png`)) fs.writeFileSync(`docs/pictures/${state}.png`, picture);
  if (process.env.ALL_PICTURES) fs.writeFileSync(`${process.env.ALL_PICTURES}/${state}.png`, picture);
}

for (const name of GALLERIES) {
  test(name, ({ table }) => playGallery(name, table, { viewport: { width: 1400, height: 1100 } }, take));
}

test("the README's picture", async ({ table }) => {
  const page = await table.join("player1", { viewport: { width: 1510, height: 900 }, colorScheme: "dark" });
  const popOut = async (top) => {
    await table.settle();
    await page.locator("#chat").getByRole("button", { name: "Pop out message" }).last().click();
    await table.settle();
    await page
      .locator(".chat-popout")
      .last()
      .evaluate((frame, top) => Object.assign(frame.style, { left: "884px", top }), top);
  };
  await table.dice(page, [5, 4, 6, 2, 6, 5, 4, 3, 3, 3, 6, 1, 2, 5]);
  await macro(page, "task", { label: "Pick the lock", dice: 4, points: 4, difficulty: 4, actor: "Juno Sparks" });
  await popOut("8px");
  await macro(page, "doubles", { label: "Leap the gap", pool: 6, difficulty: 2, actor: "Ilse Varga" });
  await popOut("470px");
  const sheet = await action.attempt(page, action.WREN, "Assault", "Take the knife", "Get cut");
  await action.put(await action.roll(table, page, [3, 1, 5]), 5, "Take the knife");
  await press(card(page), "Die showing 3");
  await sheet.evaluate((root) => Object.assign(root.closest(".tercet-window").style, { left: "12px", top: "90px" }));
  await table.settle();
  await page.screenshot({ path: "docs/pictures/tercet.png", style: "#hotbar, #players { visibility: hidden }" });
});
