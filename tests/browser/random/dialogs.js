// A roll dialog stays open while the world changes. It must keep what was typed, and roll what it shows.
import { adding, control } from "../support/play.js";
import { expect } from "../support/table.js";
import { click, edit, offered, ownedOn, showSheet } from "./hands.js";

const ROLL_DIALOG = "[id^=tercet-roll-]";
const ROLLERS = {
  action: ["actionCharacter"],
  task: ["taskCharacter", "taskExtra"],
  doubles: ["doublesCharacter", "doublesExtra"],
};

/** What the open roll dialog shows, if there is one. */
const readDialog = (page) =>
  page.evaluate((selector) => {
    const form = document.querySelector(selector);
    if (!form) return undefined;
    const { actor, answering } = foundry.applications.instances.get(form.id);
    const valueOf = (selector) => form.querySelector(selector)?.value;
    const texts = [...form.querySelectorAll("[name=label], [name^=drafts][name$=name]")];
    const count = form.querySelector(".preview .count")?.textContent ?? "";
    const shortcut = form.querySelector(".preview .pool")?.textContent.match(/(\d+) are rolled/);
    return {
      uuid: actor?.uuid,
      request: answering?.id,
      typed: Object.fromEntries(texts.filter(({ value }) => value).map(({ name, value }) => [name, value])),
      score: valueOf("[name=action], [name=score]"),
      difficulty: valueOf("[name=difficulty]:checked"),
      peril: valueOf("[name=peril]"),
      // "4 dice held" and "No roll needed" throw none.
      dice: Number(shortcut?.[1] ?? count.match(/^(\d+) di(?:c?e)\b(?! held)/)?.[1] ?? 0),
    };
  }, ROLL_DIALOG);

/** Opens a dialog from a card that waits for an answer, or else from a sheet, and fills it in. */
async function openDialog(play, page) {
  const answer = `#chat ${control("answer")}`;
  const answers = (await offered(page, answer)).length && play.any([true, true, false]);
  const uuid = play.any(await ownedOn(page, ROLLERS[play.ruleSet]));
  if (!answers && !uuid) return;
  const only = answers ? answer : `${await showSheet(page, uuid)} :is(${control("roll")}, ${control("attack")})`;
  await play.turn(page, { only, leavesOpen: true });
  await play.table.settle();
}

/** Each changes the world under the dialog, and may give a function that changes it back. */
const CHANGES = {
  async play(play, page) {
    for (const other of play.pages.filter((each) => each !== page)) {
      await play.turn(other);
      await play.table.settle();
    }
  },
  async effect({ gm }, _page, { uuid, score }, { type }) {
    const path = { action: `dots.${score}`, task: "coreDice", doubles: `scores.${score}` }[type.match(/^[a-z]+/)];
    const effect = { name: "Inspired", ...(await adding(gm, path, 1)) };
    const id = await gm.evaluate(
      async ([uuid, effect]) => (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [effect]))[0].id,
      [uuid, effect],
    );
    return () =>
      gm.evaluate(async ([uuid, id]) => void (await fromUuidSync(uuid).effects.get(id).delete()), [uuid, id]);
  },
  async peril({ gm }, _page, { uuid }, { peril }) {
    await edit(gm, uuid, { "system.peril": peril === 3 ? 1 : 3 });
    return () => edit(gm, uuid, { "system.peril": peril });
  },
  async sheet(play, page, { uuid }) {
    const sheet = await showSheet(page, uuid);
    const rating = play.any(await offered(page, `${sheet} ${control("roll")}`));
    if (rating) await click(page, `${sheet} ${control("roll", rating.key)}`);
  },
};

const rollerOf = (page, uuid) =>
  page.evaluate((uuid) => {
    const actor = uuid && fromUuidSync(uuid);
    return actor && { type: actor.type, peril: actor.system.peril };
  }, uuid);

/** Submits the dialog, and checks the card against it. Gives false if the dialog would not roll. */
async function rollAsShown({ table, gm }, page) {
  const shown = await readDialog(page);
  const roller = await rollerOf(gm, shown.uuid);
  const asked = await gm.evaluate((id) => game.messages.get(id)?.system.peril, shown.request);
  const since = table.writes.length;
  await click(page, `${ROLL_DIALOG} [type=submit]`);
  await table.settle();
  const posted = table.writes.slice(since).find(({ action, type }) => action === "create" && type === "ChatMessage");
  // A split roll shows one deed at a time, so its preview is not the whole throw.
  if (!posted || posted.data[0].type === "taskSplit") return false;
  const { type, rolls, system } = posted.data[0];
  const pool = rolls.map((roll) => JSON.parse(roll)).find(({ options }) => options.series === "pool");
  expect(pool?.terms[0].results.length ?? 0, `the dice of a ${type}, against its preview`).toBe(shown.dice);
  if (type === "doublesRoll" && shown.difficulty) {
    expect(system.difficulty, "the Difficulty, against the dialog's").toBe(Number(shown.difficulty));
  }
  if (type === "actionRoll" && (shown.peril ?? asked ?? roller)) {
    expect(system.peril, "the Peril, against the one in force").toBe(Number(shown.peril ?? asked ?? roller.peril));
  }
  return true;
}

/** @param {import("./game.js").RandomGame} play */
export async function openDialogs(play) {
  const { table, gm } = play;
  const page = await play.sitDown();
  await openDialog(play, page);
  const opened = await readDialog(page);
  if (!opened) return false;

  const restorers = [];
  for (const [name, change] of Object.entries(CHANGES)) {
    const roller = await rollerOf(gm, opened.uuid);
    const applies = roller && (name !== "peril" || roller.type === "actionCharacter");
    if (!applies || play.any([true, false, false])) continue;
    play.note(`meanwhile ${name}`);
    restorers.push(await change(play, page, opened, roller));
    await table.settle();
    const { typed, request } = (await readDialog(page)) ?? {};
    expect({ typed, request }, `the open dialog, after a change (${name})`).toMatchObject({
      typed: opened.typed,
      request: opened.request,
    });
  }
  const hasRolled = await rollAsShown(play, page);
  for (const restore of restorers) await restore?.();
  return hasRolled;
}
