import { WREN } from "../action/steps.js";
import { ILSE, TOBIN } from "../doubles/steps.js";
import { arrange, card, closeWindow, dialog, macro, openSheet, press, submit, toolbar } from "../support/play.js";
import { addGoal, choice, fromParty, offer, paste, postLoot } from "./steps.js";

/** Plays from a new character to the recap. */
export async function gallery(table, show) {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await press(toolbar(player), "New character");
  await show("choice", choice(player));
  await press(choice(player), "Build your own : Action");
  await dialog(player).getByLabel("Name").fill("Odile Marsh");
  await dialog(player).getByLabel("Concept").fill("A smuggler of bees");
  await dialog(player).getByLabel("Portrait 6").check();
  await show("builder-who", dialog(player));
  await press(dialog(player), "Next");
  await dialog(player).getByLabel("Grift", { exact: true }).fill("3");
  await dialog(player).getByLabel("Sneak", { exact: true }).fill("2");
  await show("builder-scores", dialog(player));
  await press(dialog(player), "Next", "Cat-footed");
  await show("builder-items", dialog(player));
  await submit(player);
  await show("character-card", card(gm));
  await press(card(gm), "Accept");

  await show("hand-out", await fromParty(gm, "Hand out characters"));
  await closeWindow(dialog(gm));
  const rows = 'Name,Physique,Wits,Traits,Props\nDock bully,5,2,"Loud, Bad knee",Cudgel +1\nLookout,2,4,Jumpy,Whistle';
  await show("import", await paste(gm, "Doubles", rows));
  await submit(gm);

  await postLoot(gm, "Duelling pistol");
  await show("loot", card(player));
  const sheet = await openSheet(player, ILSE);
  await offer(sheet, "Cracked spyglass", TOBIN);
  await submit(player);
  await show("gift", sheet);
  await closeWindow(sheet);

  await table.dice(player, [1, 2, 3]);
  await macro(player, "doubles", { actor: ILSE, label: "Bribe the clerk", pool: 3, difficulty: 2 });
  await arrange(gm, WREN, { "system.stress.value": 4 });
  await addGoal(gm, ILSE, "fees", "Collect the fees", 2);
  const evening = await fromParty(gm, "End the evening");
  await evening.getByLabel("Collect the fees").check();
  await show("evening", evening);
  await submit(gm);
  await show("evening-card", card(player));
  await press(toolbar(gm), "Recap");
  await show("recap", dialog(gm));
}
