import {
  button,
  control,
  dialog,
  newest,
  openSheet,
  press,
  sameCard,
  submit,
  toolbar,
  unfold,
  whenIdle,
} from "../support/play.js";

/** 4 Core Dice, Dexterity +2, Strength −1, Lockpicking +3. Player 1's. */
export const JUNO = "Juno Sparks";
/** 4 Core Dice, Strength +2, Endurance +1, Size +1, Wrestling +2. Player 2's. */
export const BRAM = "Bram Okoro";

const startingWith = (name) => new RegExp(`^${name}( |$)`);

/** Ticks or unticks Stats and Items in the roll dialog. */
export async function pick(page, ...names) {
  for (const name of names)
    await dialog(page)
      .getByRole("checkbox", { name: startingWith(name) })
      .click();
}

/** Chooses a kind of roll, a rung, a rival or a kind of damage. */
export async function choose(page, ...names) {
  for (const name of names)
    await dialog(page)
      .getByRole("radio", { name: startingWith(name) })
      .check();
}

export async function type(page, label, value) {
  if (label.startsWith("Other")) await unfold(dialog(page), "Other dice");
  await dialog(page)
    .getByRole("textbox", { name: startingWith(label) })
    .fill(String(value));
}

export const preview = (page) => dialog(page).getByRole("region", { name: "Pool and odds" });

/** Opens the roll dialog from a Stat or an Item on the sheet, or with the Core Dice alone. Gives the sheet. */
export async function attempt(page, name, rating = "Roll", ...choices) {
  const sheet = await openSheet(page, name);
  await sheet
    .locator(control("roll"))
    .filter({ hasText: startingWith(rating) })
    .click();
  await choose(page, ...choices);
  return sheet;
}

/** Rolls the open dialog, and gives the new card. Faces go to the pool, then a critical, then the Difficulty Dice. */
export async function roll(table, page, faces) {
  await table.dice(page, faces);
  await submit(page);
  return newest(table, page);
}

/** The GM opens the request dialog, ticks who is asked, and chooses. It is left to be posted. */
export async function writeRequest(gm, to, ...choices) {
  await press(toolbar(gm), "Request: Task");
  for (const name of to) await dialog(gm).getByRole("checkbox", { name }).check();
  await choose(gm, ...choices);
}

/** Opens the dialog of an answer to a request or a challenge. */
export const answer = (onCard, name) => press(onCard, `Answer as ${name}`);

/** Opens the dialog of a defence, and unticks its usual picks, so that the Core Dice alone are rolled. */
export async function defendWithCore(onCard, name) {
  await press(onCard, `Choose how ${name} defends`);
  const picks = dialog(onCard.page()).locator(".shelves");
  await picks.waitFor();
  const ticked = picks.getByRole("checkbox", { checked: true });
  while (await ticked.count()) await ticked.first().click();
}

/** Defends in one click. */
export async function defend(table, onCard, name, faces) {
  await table.dice(onCard.page(), faces);
  await press(onCard, `Defend as ${name}`);
  await table.settle();
}

/** Attacks from a weapon on an open sheet. With no `rival`, the dialog's own is kept. */
export async function strike(table, sheet, weapon, rival, faces) {
  await press(sheet, `Attack with ${weapon}`);
  if (rival) await choose(sheet.page(), rival);
  await table.dice(sheet.page(), faces);
  await submit(sheet.page());
  return sameCard(sheet.page(), exchanges(sheet.page()).last());
}

/** Begins a combat of Juno, Bram and these tokens of one extra, which has 3 Core Dice and a Cosh worth 1 more. */
export async function beginFight(table, gm, names) {
  await gm.evaluate(
    async ([heroes, names]) => {
      const cosh = { name: "Cosh", type: "taskGear", system: { weapon: true } };
      const thug = await Actor.create({ name: "Thug", type: "taskExtra", items: [cosh] });
      const tokens = [
        ...heroes.map((name) => ({ name, actorId: game.actors.getName(name).id, actorLink: true })),
        ...names.map((name) => ({ name, actorId: thug.id, actorLink: false, disposition: -1 })),
      ];
      const scene = await Scene.create({ name: "Quay", active: true, tokens });
      const combat = await Combat.create({ active: true, scene: scene.id });
      const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
    },
    [[JUNO, BRAM], names],
  );
  await table.settle();
}

/** Challenges a rival with the Core Dice alone. `damage` is "Physical", "Mental" or "Emotional" for an attack. */
export async function challenge(table, page, name, rival, faces, damage = "None") {
  await attempt(page, name, "Roll", "Contest", rival, damage);
  return roll(table, page, faces);
}

/** Picks up dice by their faces. */
export async function hold(onCard, ...faces) {
  for (const face of faces) {
    const dice = onCard.getByRole("button", { name: new RegExp(`^Die showing ${face}(,|$)`), pressed: false });
    await whenIdle(dice).first().click();
  }
}

export async function reroll(table, onCard, from, to) {
  await hold(onCard, ...from);
  await table.dice(onCard.page(), to);
  await button(onCard, /^Reroll /).click();
  await table.settle();
}

/** Puts dice on one of a split roll's actions. */
export async function put(onCard, faces, label) {
  await hold(onCard, ...faces);
  await press(onCard, `Put here: ${label}`);
}

/** The cards of the log that open an attack or a contest. */
export const exchanges = (page) => page.locator("#chat tercet-card:has(> .exchange):not([data-embedded])");
export const sentence = (onCard) => onCard.locator(".sentence");
export const verdict = (onCard) => onCard.locator(".verdict");
export const totals = (onCard) => onCard.locator(".total");
export const difference = (onCard) => onCard.locator(".difference b");
