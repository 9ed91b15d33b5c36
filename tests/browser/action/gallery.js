import {
  arrange,
  card,
  closeWindow,
  control,
  dialog,
  newest,
  newSheet,
  openParty,
  openSheet,
  press,
  sameCard,
  submit,
  unfold,
} from "../support/play.js";
import {
  equip,
  nameOutcomes,
  OSRIC,
  outcome,
  petition,
  propose,
  put,
  roll,
  settle,
  WREN,
  writeStakes,
} from "./steps.js";

/** Plays through every Action sheet, dialog and card state. */
export async function gallery(table, show) {
  const [gm, wren] = [await table.join("gm"), await table.join("player1")];
  await writeStakes(gm, [WREN, OSRIC], "Take the knife", "Get cut");
  await dialog(gm).getByLabel("What is going on").fill("The nephew on the stairs");
  await dialog(gm).getByLabel("Suggested Action").selectOption("assault");
  await show("action-stakes-dialog", dialog(gm));
  await submit(gm);
  await show("action-stakes", card(wren));
  await unfold(card(wren), "Odds by Action");
  await show("action-stakes-odds", card(wren));

  await press(card(wren), `Answer as ${WREN}`);
  await unfold(dialog(wren), "Help");
  await show("action-dialog", dialog(wren));
  await dialog(wren).getByLabel("Ability").selectOption({ label: "Second-storey work" });
  await show("action-dialog-picked", dialog(wren));
  await dialog(wren).getByLabel("Ability").selectOption("");
  const knife = await roll(table, wren, [3, 1, 5]);
  await put(knife, 5, "Take the knife");
  await press(knife, "Die showing 3");
  await show("action-placing", knife);
  await outcome(knife, "Get cut").locator("button.slot").click();
  await show("action-placed", knife);
  await table.dice(wren, [2, 4, 2, 5]);
  await press(outcome(knife, "Take the knife"), /^Push: Resist/);
  await press(knife, "Confirm", "Rename the Harm");
  await dialog(wren).getByLabel("Harm", { exact: true }).fill("Slashed palm");
  await show("action-harm-dialog", dialog(wren));
  await submit(wren);
  await show("action-settled", knife);
  await press(knife, /^Apply to/);
  await unfold(card(gm));
  await show("action-gm-card", card(gm));
  await press(card(gm), "Overrule");
  await show("action-ruling-dialog", dialog(gm));
  await closeWindow(dialog(gm));

  await arrange(wren, WREN, { "system.edge.value": 2 });
  const sheet = await openSheet(wren, WREN);
  await show("action-sheet", sheet);
  await press(sheet, "Edit");
  await show("action-sheet-editing", sheet);
  await show("action-item", await newSheet(wren, () => press(sheet, "Light fingers")));

  const party = await openParty(gm);
  await press(party, "New clock");
  await dialog(gm).getByLabel("Name").fill("The keeper wakes");
  await submit(gm);
  await press(gm.locator(".tercet.sheet"), "One more: Ticks");
  await show("action-clock", gm.locator(".tercet.sheet"));
  await closeWindow(gm.locator(".tercet.sheet"));
  await show("party", party);
  await closeWindow(party);
  await closeWindow(wren.locator(".tercet.sheet").last());
  await sheet.locator(control("toggleEditing")).click();
  await closeWindow(sheet);
  await conversation(table, show, gm, wren);
}

async function conversation(table, show, gm, wren) {
  const talk = await propose(table, wren, WREN, "Sneak", "Slip past the keeper");
  const gmTalk = await sameCard(gm, talk);
  await show("action-proposal", gmTalk);
  await press(gmTalk, "Set the stakes");
  await nameOutcomes(gm, "", "Turn an ankle");
  await submit(gm);
  await show("action-proposal-stakes", talk);
  await petition(talk, "Offer a Bargain", "I leave my boots behind");
  await show("action-petition", gmTalk);
  await press(gmTalk, "Grant");
  const osric = await table.join("player2");
  await show("action-bystander", await sameCard(osric, talk));
  await press(await sameCard(osric, talk), /^Assist from/);
  await show("action-offer", talk);
  await table.dice(wren, [6, 4, 2, 2, 1]);
  await press(talk, "Roll Sneak");
  await show("action-proposal-rolled", talk);
  await settle(talk);
  await show("action-proposal-settled", gmTalk);
  await press(gmTalk, "Tell what happens");
  await dialog(gm).getByRole("textbox").fill("The keeper snores on. You limp away in your socks.");
  await submit(gm);
  await show("action-proposal-told", talk);

  await writeStakes(gm, [WREN, OSRIC], "Lift the portcullis", "Strain your back");
  await dialog(gm).getByLabel("Group effort").selectOption("best");
  await submit(gm);
  const group = await newest(table, wren);
  await show("action-group", group);
  await equip(wren, WREN, "Flash powder");
  await press(group, `Answer as ${WREN}`);
  await dialog(wren).getByRole("checkbox", { name: "Flash powder" }).check();
  await show("action-dialog-item-rule", dialog(wren));
  await settle(await roll(table, wren, [5, 4]));
  await press(await sameCard(osric, group), `Do nothing as ${OSRIC}`);
  await submit(osric);
  await show("action-group-verdict", group);
}
