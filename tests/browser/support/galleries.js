// A gallery plays through a set of sheets, dialogs and cards, and calls `show(name, locator)` at each.
import fs from "node:fs";

const folder = new URL("../", import.meta.url);

/** The folders under tests/browser that have a gallery. */
export const GALLERIES = fs.readdirSync(folder).filter((name) => fs.existsSync(new URL(`${name}/gallery.js`, folder)));

/** Plays a gallery with every seat joined under these browser options. */
export async function playGallery(name, table, options, show) {
  const join = table.join.bind(table);
  table.join = (seat, own) => join(seat, { ...options, ...own });
  const { gallery } = await import(new URL(`${name}/gallery.js`, folder).href);
  await gallery(table, async (state, locator) => {
    await table.settle();
    await show(state, locator);
  });
}
