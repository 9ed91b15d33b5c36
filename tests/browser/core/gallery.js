import { WREN, writeStakes } from "../action/steps.js";
import { beginFight, ILSE, writeRequest } from "../doubles/steps.js";
import { affect, newSheet, openParty, openSheet } from "../support/play.js";
import { card, closeWindow, dialog, macro, openSettings, openTab, press, submit, toolbar } from "../support/play.js";
import { addClock, pinnedClocks, saveForLater } from "./steps.js";

/** Plays through the windows and card states that belong to no one rule set. */
export async function gallery(table, show) {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await writeStakes(gm, [WREN], "Reach the office");
  await submit(gm);
  await show("toolbar", toolbar(gm));
  await press(toolbar(player), "Waiting for me: 1");
  await show("waiting", player.locator(".tercet.page"));
  await macro(gm, "action", { dots: 1, outcomes: [{ name: "Listen", kind: "benefit" }], mode: "gm" });
  await show("private", card(player));

  await press(toolbar(gm), "Roll Action");
  await dialog(gm).getByLabel("Dots", { exact: true }).fill("many");
  await gm.keyboard.press("Enter");
  await show("fault", dialog(gm));
  await closeWindow(dialog(gm));
  // It lies under our window, out of a pointer's reach.
  const closeSettings = () =>
    gm
      .locator(".application:not(.tercet-window)")
      .getByRole("button", { name: /^Close/ })
      .press("Enter");
  await openSettings(gm, "Edit the Actions");
  await closeSettings();
  await show("list-setting", dialog(gm));
  await closeWindow(dialog(gm));
  await openSettings(gm, "Open the welcome");
  await closeSettings();
  await show("welcome", dialog(gm));
  await closeWindow(dialog(gm));

  await affect(gm, WREN, "Keen", "dots.find", 1);
  await openTab(gm, "Chat");
  const sheet = await openSheet(gm, WREN);
  await press(sheet, "More about Roll of picks");
  await show("item-row", sheet);
  const item = await newSheet(gm, () => press(sheet, "Open"));
  await show("item-sheet", item);
  await closeWindow(item);
  for (const tab of ["Notes", "Effects"]) {
    await press(sheet, tab);
    await show(`sheet-${tab.toLowerCase()}`, sheet);
  }
  await closeWindow(sheet);

  await addClock(gm, "The keeper wakes", { size: 6, pinned: true, ticks: { value: 4 } });
  await addClock(gm, "High tide", { pinned: true, ticks: { value: 1 } });
  await addClock(gm, "The watch closes in", { size: 8, ticks: { value: 3 } });
  await show("clocks-pinned", pinnedClocks(gm));
  await show("clocks-pinned-player", pinnedClocks(player));
  const party = await openParty(gm);
  await show("party-clocks", party);
  await closeWindow(party);

  await writeRequest(gm, [ILSE], "Cross the weir", 3);
  await dialog(gm).getByLabel("Hide the difficulty").check();
  await dialog(gm).getByLabel("Clock", { exact: true }).selectOption({ label: "High tide" });
  await dialog(gm).getByLabel("It ticks on").selectOption("failure");
  await show("request-clock", dialog(gm));
  const challenge = await saveForLater(gm);
  await show("challenge", challenge);
  await closeWindow(challenge);

  await beginFight(table, gm, 3);
  await openTab(gm, "Combat");
  const phases = gm.locator("#combat .tercet-phase");
  await show("tracker-phases", phases);
  await press(phases, "Foes");
  await show("foes", gm.locator("#tercet-foes .tercet.page"));
  await press(gm.locator("#tercet-foes"), "Rehearse this fight");
  const rehearsal = gm.locator("#tercet-rehearsal .tercet.page");
  await rehearsal.locator(".count").waitFor();
  await show("rehearsal", rehearsal);
}
