// The same moments of play in each rule set, so that one scenario can be tried on all three.
import * as action from "../action/steps.js";
import * as doubles from "../doubles/steps.js";
import { button, card, cardOn, dialog, press, submit, unfold } from "../support/play.js";
import * as task from "../task/steps.js";

export async function newestId(table, page) {
  await table.settle();
  return card(page).getAttribute("data-card");
}

async function rolled(table, page, faces) {
  await table.dice(page, faces);
  await submit(page);
  return newestId(table, page);
}

/**
 * `one` is Player 1's character and `two` Player 2's. `open` and `request` leave their dialog open. `faces` gives a
 * card that reads as `first`; `choose` is a choice that turns it into `chosen`, and costs `price`, if it has one.
 * `strike` leaves an effect to apply to Player 2's character, and gives its card's id; `hurt` is where hits show.
 */
const GAMES = [
  {
    id: "action",
    name: "Action",
    one: action.WREN,
    two: action.OSRIC,
    rating: /^Assault /,
    score: ["system.dots.assault", 2],
    open: (page, name) => action.attempt(page, name, "Assault", "Take the knife", "Get cut"),
    request: (gm, to) => action.writeStakes(gm, to, "Take the knife", "Get cut"),
    label: "What you try",
    showBonus: (page) => unfold(dialog(page), "Help"),
    faces: [3, 1, 5],
    pool: 3,
    first: /Rolled 3|Die showing 3/,
    choose: async (_, onCard) => action.settle(onCard),
    chosen: "Partial success",
    impossible: { placement: [0, 0, 0] },
    macro: { dots: 2, outcomes: [{ name: "Listen", kind: "benefit" }] },
    async strike(table, _, victim) {
      await action.attempt(victim, action.OSRIC, "Study", "", "Get cut");
      const id = await rolled(table, victim, [1, 2]);
      await action.settle(cardOn(victim, id));
      await table.settle();
      return id;
    },
    hurt: ["harms.length", (hits) => hits],
  },
  {
    id: "task",
    name: "Task",
    one: task.JUNO,
    two: task.BRAM,
    rating: /^Roll \d Core/,
    score: ["system.stats.dexterity", 2],
    open: (page, name) => task.attempt(page, name, "Roll", "Hard"),
    request: (gm, to) => task.writeRequest(gm, to, "Hard"),
    label: "What you try",
    showBonus: (page) => unfold(dialog(page), "Other dice"),
    faces: [2, 2, 1, 3, 4, 4, 4],
    pool: 4,
    first: /Failure/,
    async choose(table, onCard) {
      await task.hold(onCard, 1);
      await table.dice(onCard.page(), [6]);
      await press(onCard, /^Reroll /);
    },
    chosen: "Success",
    impossible: { rerolls: { 0: [0] } },
    macro: { label: "Listen", dice: 2, difficulty: 2 },
    async strike(table, attacker, victim) {
      await task.challenge(table, attacker, task.JUNO, task.BRAM, [5, 5, 4, 4], "Physical");
      await task.defendWithCore(card(victim), task.BRAM);
      return rolled(table, victim, [3, 3, 3, 4]);
    },
    hurt: ["core.value", (hits) => 4 - hits],
  },
  {
    id: "doubles",
    name: "Doubles",
    one: doubles.ILSE,
    two: doubles.TOBIN,
    rating: /^Physique \d/,
    score: ["system.scores.physique", 5],
    async open(page, name) {
      const sheet = await doubles.attempt(page, name, "Physique");
      await doubles.setDifficulty(page, 2);
      return sheet;
    },
    request: (gm, to) => doubles.writeRequest(gm, to, "Leap the gap", 2),
    label: "What you try",
    showBonus: (page) => unfold(dialog(page), "ircumstances"),
    faces: [3, 3, 6, 1, 2],
    pool: 5,
    first: /Outcome \+?1/,
    choose: (_, onCard) => press(onCard, "+1 Outcome"),
    chosen: /Outcome \+?2/,
    impossible: { spends: { 0: "wish" } },
    macro: { label: "Listen", pool: 4, difficulty: 2 },
    async strike(table, attacker, victim) {
      await doubles.attack(attacker, doubles.ILSE, "Physique", doubles.TOBIN);
      await rolled(table, attacker, [3, 3, 1, 2, 4]);
      await doubles.undefended(table, victim);
      return newestId(table, victim);
    },
    hurt: ["health.value", (hits) => 6 - hits],
  },
].map((game) => ({
  ...game,
  /** Submits the open dialog with the usual dice. Gives the card's id. */
  roll: (table, page) => rolled(table, page, game.faces),
  /** Opens the dialog of an answer, or of a roll for an absent player. */
  answer: (page, id, name) => press(cardOn(page, id), new RegExp(`^(Answer as|Roll for) ${name}`)),
  async post(table, gm, to, set = () => undefined) {
    await game.request(gm, to);
    await set(dialog(gm));
    await submit(gm);
    return newestId(table, gm);
  },
}));

export const [ACTION, TASK, DOUBLES] = GAMES;
export { GAMES };

export const applyButton = (onCard) => button(onCard, /^Apply to/);

/** Closes every sheet, to clear the way for another. */
export const closeSheets = async (page) => {
  for (const close of await page
    .locator(".tercet-window")
    .getByRole("button", { name: /^Close/ })
    .all())
    await close.click();
};

/** The faces of the dice that a card shows, in order. */
export const facesOn = (onCard) =>
  onCard.locator(".die[data-face]").evaluateAll((dice) => dice.map(({ dataset }) => Number(dataset.face)));
