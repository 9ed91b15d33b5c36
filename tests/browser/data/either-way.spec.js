// Where no source says what Foundry does, these play the other reading from the Table's.
import { WREN } from "../action/steps.js";
import { arrange, openSheet } from "../support/play.js";
import { expect, test } from "../support/table.js";

test("marks keep their order, and a write is refused unsent, whatever the host does @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const harm = (name, order) => ({ order, mark: { kind: "harm", name, tag: "body", value: 1 } });
  await arrange(gm, WREN, { "system.receipts": { a: harm("Second", 2), b: harm("First", 1) } });
  const names = await gm.evaluate(async (name) => {
    const actor = game.actors.getName(name);
    const copy = await actor.clone({ name: "Copy" }, { save: true });
    return [actor, copy].map(({ system }) => system.marks("harm").map((mark) => mark.name));
  }, WREN);
  expect(names).toEqual([
    ["First", "Second"],
    ["First", "Second"],
  ]);

  const wren = await table.join("player1");
  const refusal = await wren.evaluate(() => {
    const { system } = game.actors.find(({ isOwner }) => !isOwner);
    return system.save({ notes: "Mine now" }).catch(({ message }) => message);
  });
  expect(refusal).toBe("You do not have permission to change that.");
});

test("the host's styles and its tracker's habits change nothing of ours", async ({ table }) => {
  const gm = await table.join("gm");
  await openSheet(gm, WREN);
  const opacity = await gm.evaluate(() => {
    const style = Object.assign(document.createElement("style"), {
      textContent: "@layer applications { .sheet { opacity: 0.5 } }",
    });
    document.head.append(style);
    return getComputedStyle(document.querySelector(".tercet.sheet")).opacity;
  });
  expect(opacity).toBe("1");

  await gm.evaluate(async (name) => {
    const actorId = game.actors.getName(name).id;
    const scene = await Scene.create({ name: "Quay", tokens: [{ name: "Thug", actorId, actorLink: false }] });
    const [token] = scene.tokens.contents;
    const combatants = [{ name: "Thug", actorId, tokenId: token.id, sceneId: scene.id }];
    await Combat.create({ active: true, round: 1, turn: 0, combatants });
    await token.actor.toggleStatusEffect("unconscious");
    await token.update({ name: "Thug (2)" });
  }, WREN);
  const row = gm.locator("#combat [data-combatant-id]");
  await expect(row.locator(".name")).toHaveText("Thug (2)");
  await expect(row).toHaveClass(/defeated/);
});
