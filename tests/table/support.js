import { fileURLToPath } from "node:url";
import { USERS, expect, test as base } from "../browser/support/table.js";

export { USERS, expect };

export const SYSTEM = fileURLToPath(new URL("system", import.meta.url));
export const ADA = "ada0000000000000";
export const RAT = "rat0000000000000";

export const WORLD = {
  Actor: [
    { _id: ADA, name: "Ada", type: "hero", ownership: { default: 2, [USERS.player1]: 3 } },
    { _id: RAT, name: "Rat", type: "hero", items: [{ _id: "fang000000000000", name: "Fang", type: "gear" }] },
  ],
  Item: [{ name: "Rope", type: "gear", ownership: { default: 2 } }],
};

export const test = base.extend({ system: SYSTEM, seed: WORLD });

export async function openTab(page, name) {
  await page.locator("#sidebar-tabs").getByRole("button", { name }).click();
}

export async function openActor(page, name) {
  await openTab(page, "Actors");
  await page.locator("#actors").getByRole("button", { name, exact: true }).click();
  return page.getByRole("form", { name: `Hero: ${name}` });
}
