// Every Doubles sheet, dialog and card state, with scripted dice.
import { arrange, closeWindow, dialog, newest, openSheet, press, sameCard, submit, unfold } from "../support/play.js";
import { attack, attempt, chooseDefence, defend, field, hold, ILSE, importActor, makeCrew, roll } from "./steps.js";
import { setDifficulty, TOBIN, trait, undefended, writeRequest } from "./steps.js";

export async function gallery(table, show) {
  const gm = await table.join("gm");

  await arrange(gm, ILSE, { "system.advancements.value": 7, "system.health.value": 7 });
  const sheet = await openSheet(gm, ILSE);
  await show("doubles-sheet", sheet);
  await press(sheet, "Edit");
  await show("doubles-sheet-editing", sheet);
  await press(sheet, /^Rapier/);
  const item = gm.locator(".tercet.sheet", { hasText: "Weapon bonus" });
  await show("doubles-item", item);
  await closeWindow(item);
  await press(sheet, "Done", "Lend Grappling line");
  await submit(gm);
  await sheet.getByRole("listitem").filter({ hasText: "Second wind" }).locator(".unfold").click();
  await show("doubles-sheet-unfolded", sheet);
  await closeWindow(sheet);
  const borrower = await openSheet(gm, TOBIN);
  await unfold(borrower, "Description");
  await show("doubles-sheet-borrowing", borrower);
  await press(borrower, "Give back Grappling line");
  await closeWindow(borrower);

  await importActor(gm, "Hired duellist");
  const extra = await openSheet(gm, "Hired duellist");
  await show("doubles-extra", extra);
  await closeWindow(extra);

  const crew = await makeCrew(gm, "The Late Bidders", "Get the will to the magistrate");
  await press(crew, "Meet it: +3", `Claim 3 for ${TOBIN}`);
  await table.settle();
  await show("doubles-crew", crew);
  await closeWindow(crew);

  await attempt(gm, ILSE, "Physique");
  await field(gm, "What you try").fill("Leap the gap");
  await setDifficulty(gm, 3);
  await trait(gm, "Knows every rooftop");
  await unfold(dialog(gm), "ircumstances");
  await field(gm, "Circumstance in favour 1").fill("A long run-up");
  await show("doubles-dialog", dialog(gm));
  const leap = await roll(table, gm, [4, 6, 2, 4, 6, 1]);
  await closeWindow(sheet);
  await press(leap, "+1 Outcome");
  await table.settle();
  await show("doubles-card", leap);

  await writeRequest(gm, [ILSE, TOBIN], "Slip past the porter", 3);
  await field(gm, "Trait that hinders 1").fill("The porter misses nothing");
  await show("doubles-request-dialog", dialog(gm));
  await submit(gm);
  const request = await newest(table, gm);
  await press(request, `Roll for ${TOBIN}`);
  const failure = await roll(table, gm, [1, 1]);
  await show("doubles-request", request);
  await unfold(failure);
  await show("doubles-card-failure", failure);

  const player = await table.join("player1");
  const own = await attack(player, ILSE, "Physique", TOBIN);
  await field(player, "What you try").fill("Lunge");
  await field(player, "Tool").selectOption({ label: "Rapier (+1 damage)" });
  await trait(player, "Fencing teacher");
  await trait(player, "Quick on her feet");
  await hold(player, 2);
  await show("doubles-attack-dialog", dialog(player));
  await roll(table, player, [3, 3, 6, 1, 2, 5]);
  await closeWindow(own);
  await table.leave(player);

  const rival = await table.join("player2");
  const lunge = await newest(table, rival);
  await show("doubles-attack", lunge);
  await chooseDefence(rival, TOBIN);
  await hold(rival, 0);
  await show("doubles-defence-dialog", dialog(rival));
  await roll(table, rival, [2, 2, 5]);
  await show("doubles-defence", lunge);
  await press(lunge, /^Apply to/);
  await table.settle();
  await show("doubles-attack-answered", await sameCard(gm, lunge));

  async function duellistAttacks(target, faces, called = "A plain attack") {
    await attack(gm, "Hired duellist", "Physique", target);
    await field(gm, "Tool").selectOption({ label: "Sabre (+2 damage)" });
    await field(gm, "Called").selectOption(called);
    const blow = await roll(table, gm, faces);
    await closeWindow(extra);
    return blow;
  }

  await show("doubles-attack-foregone", await duellistAttacks(ILSE, [5, 5, 6, 1, 2, 3], "Trip"));

  const parried = await duellistAttacks(ILSE, [2, 2, 1, 3, 4, 5]);
  await defend(table, gm, parried, ILSE, [4, 4]);
  await show("doubles-attack-stopped", parried);

  const trip = await duellistAttacks(TOBIN, [5, 5, 6, 6, 6, 3], "Trip");
  await show("doubles-attack-no-dice", await sameCard(rival, trip));
  await press(trip, "+1 damage");
  await press(await undefended(table, rival), /^Apply.*damage/, /^Apply.*prone/);
  await table.settle();
  await show("doubles-attack-defeat", await sameCard(rival, trip));
  const defeated = await openSheet(rival, TOBIN);
  await show("doubles-sheet-defeated", defeated);
  await closeWindow(defeated);
  await conversation(table, gm, rival, show);
}

async function conversation(table, gm, player, show) {
  await arrange(gm, TOBIN, { "system.health.value": 6 });
  const sheet = await attempt(player, TOBIN, "Charm");
  await field(player, "What you try").fill("Talk him down");
  await press(dialog(player), "Ask the GM");
  const proposal = await newest(table, player);
  await closeWindow(sheet);
  await press(await sameCard(gm, proposal), "Set the stakes");
  await submit(gm);
  await show("doubles-proposal-stakes", proposal);

  await writeRequest(gm, [ILSE, TOBIN], "Lift the portcullis", 2);
  await field(gm, "Suggested score").selectOption("physique");
  await field(gm, "Group effort").selectOption("best");
  await submit(gm);
  const group = await newest(table, player);
  await show("doubles-group", group);
  await press(group, /^Help from/);
  await show("doubles-group-helped", group);
}
