import {
  button,
  card,
  closeWindow,
  dialog,
  newest,
  openSheet,
  press,
  submit,
  toolbar,
  unfold,
} from "../support/play.js";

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

/** From the sheet, which it closes again. Gives the card that will hold the whole conversation. */
export async function propose(table, page, name, action, label) {
  const sheet = await attempt(page, name, action);
  await dialog(page).getByLabel("What you try").fill(label);
  await press(dialog(page), "Ask the GM");
  await dialog(page).waitFor({ state: "hidden" });
  await closeWindow(sheet);
  return newest(table, page);
}

/** The player asks for an Outcome, or offers a Bargain, by that button's name. */
export async function petition(onCard, name, text, choice) {
  const page = onCard.page();
  await press(onCard, name);
  await dialog(page).getByRole("textbox").fill(text);
  if (choice) await dialog(page).getByRole("combobox").selectOption({ label: choice });
  await submit(page);
}

/** Gives a character Items from the compendium. */
export const equip = (page, name, ...items) =>
  page.evaluate(
    async ([name, items]) => {
      const shelf = await game.packs.get("tercet.items").getDocuments();
      const sources = items.map((item) => ({ ...shelf.find((each) => each.name === item).toObject(), folder: null }));
      await game.actors.getName(name).createEmbeddedDocuments("Item", sources);
    },
    [name, items],
  );

export const settle = (onCard) => press(onCard, "Best dice in order", "Confirm");
