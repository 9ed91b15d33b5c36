import { button, dialog, newest, openSheet, press, sameCard, submit, toolbar } from "../support/play.js";

/** Physique 5, Charm 4, Wits 4, Resources 4; Health 9, Reputation 7, Willpower 8. Player 1's. */
export const ILSE = "Ilse Varga";

/** Physique 3, Charm 5, Wits 3, Resources 3; Health 6, Reputation 9, Willpower 5. Player 2's. */
export const TOBIN = "Tobin Achebe";

export const field = (page, name) => dialog(page).getByLabel(name, { exact: true });

/** Picks one of a group of radio buttons in the open dialog. */
export const choose = (page, group, name) =>
  dialog(page)
    .getByRole("radiogroup", { name: group, exact: true })
    .getByRole("radio", { name, exact: typeof name === "string" })
    .check();

export const setDifficulty = (page, n) => choose(page, "Difficulty", String(n));

/** `way` is "Helps", "Hinders" or "Neither". */
export const trait = (page, name, way = "Helps") => choose(page, name, way);

export const hold = (page, n) => choose(page, "Roll or hold", new RegExp(`hold ${n}\\b`));

export const preview = (page) => dialog(page).getByRole("region", { name: "Pool and odds" });

export const odds = (page, name) => preview(page).getByRole("row", { name: new RegExp(`^${name} [<>\\d]`) });

/** Opens the roll dialog from a score or a Power on the sheet. Gives the sheet. */
export async function attempt(page, name, score) {
  const sheet = await openSheet(page, name);
  await press(sheet, new RegExp(`^${score} \\d+$`));
  return sheet;
}

/** Submits the open dialog with these dice. Gives the card, which stays the same one when others follow it. */
export async function roll(table, page, faces) {
  await table.dice(page, faces);
  await submit(page);
  return newest(table, page);
}

/** In an open roll dialog, picks "Contest" or "Attack", and the rival. */
export async function aimAt(page, aim, rival) {
  await choose(page, "Kind of roll", aim);
  await field(page, "Rival").selectOption({ label: rival });
}

/** Opens the dialog of an attack that holds no dice. Gives the sheet. */
export async function attack(page, name, score, rival) {
  const sheet = await attempt(page, name, score);
  await aimAt(page, "Attack", rival);
  await hold(page, 0);
  return sheet;
}

/** Opens the dialog of an answer to the newest card that asks this character. */
export const answer = (page, name) =>
  page
    .locator("#chat")
    .getByRole("button", { name: `Answer as ${name}` })
    .last()
    .click();

/** Opens the dialog of a defence against the newest attack on this character. */
export const chooseDefence = (page, name) => button(page.locator("#chat"), `Choose how ${name} defends`).last().click();

/** Defends in one click against an attack, with these dice. */
export async function defend(table, page, attackCard, name, faces) {
  await table.dice(page, faces);
  await press(await sameCard(page, attackCard), `Defend as ${name}`);
  await table.settle();
}

export async function undefended(table, page) {
  await page
    .locator("#chat")
    .getByRole("button", { name: /^(Take it undefended|Take the hit as)/ })
    .last()
    .click();
  return newest(table, page);
}

export const verdict = (onCard) => onCard.locator(".verdict");

/** What the card of an attack or a contest opens with. */
export const sentence = (onCard) => onCard.locator(".sentence");

/** The GM opens the request dialog, fills it in and ticks who is asked. */
export async function writeRequest(gm, to, label, difficulty) {
  await press(toolbar(gm), "Request: Doubles");
  await field(gm, "What is going on").fill(label);
  if (difficulty) await setDifficulty(gm, difficulty);
  for (const name of to) await dialog(gm).getByRole("checkbox", { name }).check();
}

/** Sets the scene with an actor from the compendium. */
export const importActor = (gm, name) =>
  gm.evaluate(async (name) => {
    const [found] = await game.packs.get("tercet.characters").getDocuments({ name });
    await Actor.create(found.toObject());
  }, name);

/** Sets the scene with a combat of both heroes and so many night watchmen, each with Physique 3, a cudgel and Health 5. */
export async function beginFight(table, gm, watchmen) {
  await importActor(gm, "Night watchman");
  await gm.evaluate(
    async ([heroes, count]) => {
      const tokenOf = (name, actor, actorLink) => ({ name, actorId: game.actors.getName(actor).id, actorLink });
      const foes = Array.from({ length: count }, (_, n) => tokenOf(`Watchman ${n + 1}`, "Night watchman", false));
      const tokens = [...heroes.map((name) => tokenOf(name, name, true)), ...foes];
      const scene = await Scene.create({ name: "Yard", active: true, tokens });
      const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
      const combat = await Combat.create({ scene: scene.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
    },
    [[ILSE, TOBIN], watchmen],
  );
  await table.settle();
}

/** A character's goals are on the Advancement tab. A crew has no such tab. */
export async function showGoals(sheet) {
  if (await button(sheet, "Advancement").count()) await press(sheet, "Advancement");
}

export async function addGoal(page, sheet, name) {
  await showGoals(sheet);
  await press(sheet, "Add a goal");
  await field(page, "Goal").fill(name);
  await submit(page);
}

/** The GM makes a crew of both players' characters, with one goal. Gives its sheet. */
export async function makeCrew(gm, name, goal) {
  const img = "systems/tercet/assets/icons/doubles/locked-chest.svg";
  await gm.evaluate(async (data) => void (await Actor.create(data)), { name, img, type: "doublesCrew" });
  const sheet = await openSheet(gm, name);
  await press(sheet, "Edit", ILSE, TOBIN, "Done");
  await addGoal(gm, sheet, goal);
  return sheet;
}
