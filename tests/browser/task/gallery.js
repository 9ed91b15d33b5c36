// Every state of Task's sheets, dialogs and cards, for the accessibility, layout and screenshot runs.
import { USERS } from "../support/table.js";
import { closeWindow, dialog, macro, openSheet, pinned, press, sameCard, submit, toolbar } from "../support/play.js";
import {
  answer,
  attempt,
  beginFight,
  BRAM,
  choose,
  defend,
  hold,
  JUNO,
  pick,
  put,
  roll,
  strike,
  type,
  writeRequest,
} from "./steps.js";

async function sheets(page, show) {
  const sheet = await openSheet(page, JUNO);
  await show("task-sheet", sheet);
  await press(sheet, "Notes");
  await show("task-sheet-notes", sheet);
  await sheet.locator("[data-action=tab][data-tab=effects]").click();
  await show("task-sheet-effects", sheet);
  await sheet.locator("[data-action=tab][data-tab=play]").click();
  await press(sheet, "Edit");
  await press(sheet, "Advancement");
  await show("task-sheet-advancement", sheet);
  await press(sheet, "Play");
  await show("task-sheet-editing", sheet);
  await press(sheet, /^Magnet hands/);
  const item = page.locator(".tercet.sheet:not(.character)");
  await show("task-item", item);
  await closeWindow(item);
  await press(sheet, "Done");
  await closeWindow(sheet);
}

async function extra(gm, show) {
  await press(toolbar(gm), "Party");
  const party = gm.getByRole("region", { name: "Task", exact: true });
  await press(party, "New extra");
  await type(gm, "Name", "Night guard");
  await submit(gm);
  const sheet = gm.locator(".tercet.sheet", { hasText: "Task extra" });
  await show("task-extra", sheet);
  await closeWindow(sheet);
  await closeWindow(party);
}

async function lock(table, page, show) {
  const sheet = await attempt(page, JUNO, "Lockpicking", "Extremely Hard");
  await type(page, "What you try", "Pick the lock");
  await pick(page, "Dexterity");
  await show("task-dialog", dialog(page));
  const failed = await roll(table, page, [1, 4, 2, 1, 3, 2, 3, 4, 3, 4, 4]);
  await hold(failed, 1, 1);
  await show("task-card-failure", failed);
  await press(failed, /^Try again/);
  await show("task-card", await roll(table, page, [1, 1, 2, 1, 1, 2]));
  await closeWindow(sheet);
}

async function split(table, page, show) {
  const sheet = await attempt(page, JUNO, "Dexterity", "Hard");
  await pick(page, "Lockpicking");
  await type(page, "What you try", "Steer the van");
  await press(dialog(page), "Add a simultaneous action");
  await type(page, "What you try", "Read the map");
  await show("task-dialog-split", dialog(page));
  const placing = await roll(table, page, [6, 2, 4, 3, 5, 1]);
  await put(placing, [6, 3], "Read the map");
  await show("task-split", placing);
  await put(placing, [2, 4], "Steer the van");
  await table.dice(page, [5, 4, 6, 2, 3]);
  await press(placing, "Confirm");
  await table.settle();
  await show("task-split-settled", placing);
  await closeWindow(sheet);
}

async function fight(table, page, show) {
  const sheet = await attempt(page, BRAM, "Strength", "Contest", JUNO, "Physical");
  await type(page, "What you try", "Throw her in the harbour");
  await show("task-dialog-contest", dialog(page));
  const attack = await roll(table, page, [5, 4, 4, 3, 2, 4]);
  await closeWindow(sheet);
  await show("task-exchange-waiting", attack);
  await defend(table, attack, JUNO, [1, 2, 1, 2, 1, 2]);
  await show("task-card-damage", attack);
}

async function brawl(table, gm, page, show) {
  await beginFight(table, gm, ["Thug 1", "Thug 2"]);
  const sheet = await openSheet(page, JUNO);
  await table.dice(gm, [6, 6, 5]);
  await show("task-exchange-dodged", await strike(table, sheet, "Big spanner", "Thug 1", [1, 2, 3, 1, 2, 3, 2]));
  await table.dice(gm, [2, 3, 4]);
  await show("task-exchange-downed", await strike(table, sheet, "Big spanner", "Thug 1", [1, 2, 3, 4, 2, 3, 1]));
  await press(sheet, "Attack");
  await choose(page, "Thug 2");
  await type(page, "Other points", -20);
  await show("task-exchange-foregone", await roll(table, page, [1, 2, 3, 1, 2, 3, 2]));
  await closeWindow(sheet);
}

async function conversation(table, gm, page, show) {
  const sheet = await attempt(page, JUNO, "Strength");
  await pick(page, "Tool roll");
  await type(page, "What you try", "Force the hatch");
  await press(dialog(page), "Ask the GM");
  await table.settle();
  await closeWindow(sheet);
  const proposal = await pinned(page);
  await show("task-proposal", proposal);
  await press(await sameCard(gm, proposal), "Set the stakes");
  await choose(gm, "Very Hard");
  await dialog(gm).getByLabel("Suggest a Skill").fill("Athletics");
  await show("task-stakes-dialog", dialog(gm));
  await submit(gm);
  await press(proposal, /^Help from/);
  await table.settle();
  await show("task-proposal-stakes", proposal);
  await table.dice(page, [4, 5, 3, 6, 2, 3, 1, 4, 2, 3]);
  await press(proposal, "Roll Strength");
  await table.settle();
  await show("task-proposal-rolled", proposal);
}

async function portcullis(table, gm, page, show) {
  await writeRequest(gm, [JUNO, BRAM], "Hard");
  await type(gm, "What is going on", "Lift the portcullis together");
  await dialog(gm).getByRole("combobox", { name: "Suggest a Stat" }).selectOption("strength");
  await dialog(gm).getByRole("combobox", { name: "Group effort" }).selectOption("best");
  await table.dice(gm, [5, 4, 4]);
  await submit(gm);
  const request = await pinned(page);
  await answer(request, JUNO);
  await roll(table, page, [2, 3, 4]);
  await show("task-group-waiting", request);
  await answer(request, BRAM);
  await roll(table, page, [2, 3, 4, 5, 1, 3]);
  await show("task-group", request);
}

export async function gallery(table, show) {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  // One player with both heroes spares a third page.
  await gm.evaluate(
    ([name, id]) =>
      game.actors
        .getName(name)
        .update({ [`ownership.${id}`]: 3 })
        .then(() => {}),
    [BRAM, USERS.player1],
  );
  await table.settle();
  await sheets(player, show);
  await extra(gm, show);
  await lock(table, player, show);
  await split(table, player, show);
  await fight(table, player, show);

  await writeRequest(gm, [JUNO, BRAM]);
  await choose(gm, "Gut Check", "Hard");
  await type(gm, "What is going on", "The dolls turn their heads");
  await show("task-request-dialog", dialog(gm));
  await submit(gm);
  await table.settle();
  const request = await sameCard(player, await pinned(gm));
  await answer(request, JUNO);
  await show("task-card-critical", await roll(table, player, [6, 6, 6, 6, 2, 5, 3, 1, 4, 4, 2]));
  await show("task-request", request);

  await table.dice(
    player,
    Array.from({ length: 69 }, (_, die) => ((die * die + (die >> 1)) % 6) + 1),
  );
  await macro(player, "task", { label: "Lift the tower", dice: 60, difficulty: 9, actor: JUNO });
  await table.settle();
  await show("task-card-huge", await pinned(player));
  await conversation(table, gm, player, show);
  await portcullis(table, gm, player, show);
  await brawl(table, gm, player, show);
}
