import fs from "node:fs";
import { card, dialog, submit, toolbar } from "../support/play.js";
import { expect, test } from "../support/table.js";

for (const language of ["es", "fr", "de"]) {
  test(`each rule set plays in "${language}", beside a user who reads English`, async ({ table }) => {
    const { TERCET: words } = JSON.parse(fs.readFileSync(`lang/${language}.json`, "utf8"));
    const [gm, page] = [
      await table.join("gm"),
      await table.join("player1", { settings: { "core.language": language } }),
    ];
    for (const ruleSet of ["action", "task", "doubles"]) {
      await toolbar(page).getByText(words[ruleSet].name, { exact: true }).click();
      await expect(dialog(page).locator("[type=submit]")).toHaveText(words.roll.verb);
      await submit(page);
      await expect(card(page).locator(".kicker")).toHaveText(words[ruleSet].name);
      await expect(card(page)).toContainText(words.card.more);
      await expect(card(gm)).toContainText("Working and more");
    }
  });
}
