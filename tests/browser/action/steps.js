import { button, card, dialog, openSheet, press, submit, toolbar, unfold } from "../support/play.js";

export const WREN = "Wren Halloway";
export const OSRIC = "Osric Vane";

export const outcome = (scope, name) => scope.locator(".outcome", { hasText: name });

export const draft = (page, n) => dialog(page).getByRole("group", { name: `Outcome ${n}`, exact: true });

/** The consequence is one that harms. */
export async function nameOutcomes(page, benefit, consequence) {
  if (benefit) await draft(page, 1).getByRole("textbox").fill(benefit);
  if (!consequence) return;
  await draft(page, 2).getByRole("checkbox").check();
  await draft(page, 2).getByRole("textbox").fill(consequence);
}

/** Opens the roll dialog from the sheet, with its Outcomes named. Gives the sheet. */
export async function attempt(page, name, action, ...outcomes) {
  const sheet = await openSheet(page, name);
  await press(sheet, new RegExp(`^${action} `));
  await nameOutcomes(page, ...outcomes);
  return sheet;
}

/** Takes an Assist from this character, in the open dialog. */
export async function assistedBy(page, name) {
  await unfold(dialog(page), "Help");
  const assist = await dialog(page).getByRole("option", { name }).first().getAttribute("value");
  await dialog(page).locator("[name=help]").selectOption(assist);
}

export async function roll(table, page, faces) {
  await table.dice(page, faces);
  await submit(page);
  return card(page);
}

export async function put(onCard, face, name) {
  await button(onCard, new RegExp(`^Die showing ${face}(,|$)`))
    .first()
    .click();
  await outcome(onCard, name).locator("button.slot").click();
}

/** The GM opens the request dialog, names the Outcomes and ticks who is asked. */
export async function writeStakes(gm, to, ...outcomes) {
  await press(toolbar(gm), "Request: Action");
  await nameOutcomes(gm, ...outcomes);
  for (const name of to) await dialog(gm).getByRole("checkbox", { name }).check();
}

export const settle = (onCard) => press(onCard, "Best dice in order", "Confirm");
