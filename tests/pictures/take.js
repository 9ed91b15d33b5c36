// Takes the pictures that the manual names, from the galleries. With ALL_PICTURES=DIR, saves every state there too.
import fs from "node:fs";
import { GALLERIES, playGallery } from "../browser/support/galleries.js";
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

async function take(state, locator) {
  await locator.page().mouse.move(0, 0);
  const picture = await locator.screenshot({ style: "#notifications { display: none }" });
  if (manual.includes(`pictures/${state}.png`)) fs.writeFileSync(`docs/pictures/${state}.png`, picture);
  if (process.env.ALL_PICTURES) fs.writeFileSync(`${process.env.ALL_PICTURES}/${state}.png`, picture);
}

for (const name of GALLERIES) {
  test(name, ({ table }) => playGallery(name, table, { viewport: { width: 1400, height: 1100 } }, take));
}
