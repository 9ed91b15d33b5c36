// Fights in Foundry's tracker, in every rule set that they touch.
import * as action from "../action/steps.js";
import * as doubles from "../doubles/steps.js";
import {
  arrange,
  button,
  closeWindow,
  configure,
  dialog,
  expectValue,
  macro,
  newest,
  openParty,
} from "../support/play.js";
import { openSheet, openTab, press, sameCard, submit, toolbar, unfold, warning } from "../support/play.js";
import { expect, test } from "../support/table.js";
import * as task from "../task/steps.js";
import { GAMES } from "./games.js";

const tracker = (page) => page.locator("#combat");
const rows = (page) => tracker(page).locator("[data-combatant-id] .name");
const marked = (page) => tracker(page).locator("[data-combatant-id].active .name");
const phase = (page) => tracker(page).locator("[aria-current=step]");

/** Sets the scene with these world actors in a combat that has not begun. */
async function gather(table, gm, names) {
  await gm.evaluate(async (names) => {
    const combat = await Combat.create({ active: true });
    const combatants = names.map((name) => ({ actorId: game.actors.getName(name).id }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
  }, names);
  await table.settle();
  await openTab(gm, "Combat");
}

const createActors = (gm, actors) => gm.evaluate(async (actors) => void (await Actor.createDocuments(actors)), actors);

async function nextTurn(table, gm) {
  await press(tracker(gm), "Next Turn");
  await table.settle();
}

const roundOf = (page) => page.evaluate(() => game.combat.round);

const FIGHTERS = [
  {
    ...GAMES[1],
    begin: (table, gm) => task.beginFight(table, gm, ["Thug 1", "Thug 2"]),
    foe: "Thug 1",
    blow: [3, 3, 3, 3, 3, 3, 3],
    parry: [5, 5, 4],
    counter: "core",
  },
  {
    ...GAMES[2],
    begin: (table, gm) => doubles.beginFight(table, gm, 2),
    foe: "Watchman 1",
    blow: [4, 4, 1, 2],
    parry: [1, 2],
    counter: "health",
  },
];

const tokenValue = (page, name, counter) =>
  page.evaluate(
    ([name, counter]) => game.scenes.current.tokens.getName(name).actor.system[counter].value,
    [name, counter],
  );

/** Targets a foe, and Shift-clicks the first weapon. */
async function strike(page, hero, foe) {
  await page.evaluate((name) => game.scenes.current.tokens.getName(name).object.setTarget(), foe);
  const sheet = await openSheet(page, hero);
  await button(sheet, /^Attack with /)
    .first()
    .click({ modifiers: ["Shift"] });
}

test("S29 D15 three rounds by Next Turn alone: the lowest Wits declares first, and the most dice resolve first", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const cast = { Ada: [4, 3], Bo: [2, 2], Cy: [5, 5], Di: [3, 4] };
  await createActors(
    gm,
    Object.entries(cast).map(([name, [wits, physique]]) => ({
      name,
      type: "doublesCharacter",
      system: { scores: { wits, physique } },
    })),
  );
  await gather(table, gm, Object.keys(cast));
  await press(tracker(gm), "Begin Combat");

  for (const round of [1, 2, 3]) {
    for (const name of ["Bo", "Di", "Ada", "Cy"]) {
      await expect(marked(gm)).toHaveText(name);
      await expect(phase(gm)).toHaveText("Declaring");
      await gm.evaluate((name) => game.system.api.rollFrom(game.actors.getName(name).uuid, "physique"), name);
      await submit(gm);
      await expect(marked(gm)).toHaveText(name);
      await nextTurn(table, gm);
    }
    await expect(rows(gm)).toHaveText(["Cy", "Di", "Ada", "Bo"]);
    expect(await gm.evaluate(() => game.combat.turns.map(({ _source }) => _source.initiative))).toEqual([4, 3, 2, 1]);
    for (const name of ["Cy", "Di", "Ada", "Bo"]) {
      await expect(marked(gm)).toHaveText(name);
      await expect(phase(gm)).toHaveText("Resolving");
      expect(await roundOf(gm)).toBe(round);
      await nextTurn(table, gm);
    }
  }
  expect(await roundOf(gm)).toBe(4);
});

test("S29 T15 a reroll moves its roller ahead of those still to come, and the marker nowhere", async ({ table }) => {
  const [gm, juno] = [await table.join("gm"), await table.join("player1")];
  await createActors(
    gm,
    ["Ada", "Bo"].map((name) => ({ name, type: "taskExtra" })),
  );
  await gather(table, gm, [task.JUNO, task.BRAM, "Ada", "Bo"]);
  await press(tracker(gm), "Begin Combat");
  await table.settle();
  const roll = (page, actor, faces) => macro(page, "task", { actor, dice: 4, difficulty: 1, faces });
  await roll(gm, task.BRAM, [5, 5, 5, 5]);
  await roll(gm, "Ada", [4, 4, 4, 5]);
  await roll(gm, "Bo", [4, 4, 4, 3]);
  await roll(juno, task.JUNO, [5, 5, 1, 2]);
  const deed = await newest(table, juno);
  await nextTurn(table, gm);
  await nextTurn(table, gm);
  await expect(marked(gm)).toHaveText("Ada");

  await task.reroll(table, deed, [1, 2], [6, 6]);
  await expect(rows(gm)).toHaveText([task.BRAM, "Ada", task.JUNO, "Bo"]);
  await expect(marked(gm)).toHaveText("Ada");
  await press(tracker(gm), `Remove ${task.BRAM}`);
  await expect(rows(gm)).toHaveCount(3);
  await table.settle();
  await expect(marked(gm)).toHaveText("Ada");
  await nextTurn(table, gm);
  await expect(marked(gm)).toHaveText(task.JUNO);
});

for (const { name, one, two } of GAMES) {
  test(`S29 ${name}: Foundry's buttons give everyone a place, a player acts from their row, and an early end warns`, async ({
    table,
  }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await gather(table, gm, [one, two]);
    const places = () => gm.evaluate(() => game.combat.turns.map(({ initiative }) => initiative));
    await openTab(player, "Combat");
    await press(tracker(player), `Roll initiative for ${one}`);
    await expect.poll(places).toEqual([expect.any(Number), null]);
    await press(tracker(gm), "Roll NPCs", "Roll All");
    await expect.poll(places).toEqual([2, 1]);
    expect(await gm.evaluate(() => game.messages.size)).toBe(0);

    await press(tracker(gm), "Begin Combat");
    await press(tracker(player), `Act as ${one}`);
    await expect(player.getByRole("heading", { name: `${name}: ${one}` })).toBeVisible();
    await expect(button(tracker(player), `Act as ${two}`)).toHaveCount(0);

    await press(tracker(gm), "Next Round");
    await expect(dialog(gm)).toContainText("Still to act: ");
    expect(await roundOf(gm)).toBe(1);
    await submit(gm);
    expect(await roundOf(gm)).toBe(2);
  });
}

test("S29 F10 two combats keep their own rounds, whichever is in view", async ({ table }) => {
  const gm = await table.join("gm");
  const rounds = await gm.evaluate(
    async (names) => {
      const combats = [];
      for (const [index, name] of names.entries()) {
        const combatants = [{ actorId: game.actors.getName(name).id }];
        combats.push(await Combat.create({ active: index === 0, round: index + 1, turn: 0, combatants }));
      }
      const roll = (name) => game.system.api.task.roll({ actor: game.actors.getName(name), dice: 2, difficulty: 1 });
      const cards = [await roll(names[0]), await roll(names[1])];
      return { stored: cards.map(({ system }) => system.round), due: combats.map(({ id, round }) => `${id}-${round}`) };
    },
    [task.JUNO, task.BRAM],
  );
  expect(rounds.stored).toEqual(rounds.due);
});

const DOWNFALLS = [
  { ...GAMES[0], fall: { "system.dead": true }, rise: { "system.dead": false }, status: "dead", word: "Dead" },
  {
    ...GAMES[1],
    fall: { "system.core.value": 0 },
    rise: { "system.core.value": 2 },
    status: "unconscious",
    word: "Knocked out",
  },
  {
    ...GAMES[2],
    fall: { "system.health.value": 0 },
    rise: { "system.health.value": 2 },
    status: "defeated",
    word: "Defeated",
  },
];

for (const { id, name, one, two, fall, rise, status, word, open } of DOWNFALLS) {
  test(`S30 ${name}: one who is down shows it everywhere, once, is skipped and warned, and gets up again @v13`, async ({
    table,
  }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await table.join("player1");
    await gather(table, gm, [one, two]);
    const effects = () =>
      gm.evaluate((name) => game.actors.getName(name).effects.map(({ statuses }) => [...statuses]), one);
    await arrange(player, one, fall);
    await table.settle();
    expect(await effects()).toEqual([[status]]);

    await press(tracker(gm), "Begin Combat");
    await expect(marked(gm)).toHaveText(two);
    await expect(tracker(gm).locator(".defeated")).toContainText(word);
    await openTab(gm, "Chat");
    await expect((await openParty(gm)).locator(".status")).toHaveText(word);
    await open(player, one);
    await expect(player.locator(".tercet.sheet .status")).toHaveText(word);
    await expect(dialog(player).getByRole("alert")).toContainText(`${one} is down`);
    await macro(gm, id, { ...GAMES.find((game) => game.id === id).macro, actor: one });
    await expect(warning(gm)).toContainText(`${one} is down`);

    await arrange(gm, one, rise);
    await table.settle();
    expect(await effects()).toEqual([]);
    await expect(player.locator(".tercet.sheet .status")).toHaveCount(0);
  });
}

test("S30 Action: the dead cannot Assist, and only the GM undoes the Harm behind a death, which takes it back", async ({
  table,
}) => {
  const [gm, wren, osric] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const outcomes = [{ name: "Fall", kind: "consequence", harms: true, effect: 4 }];
  await macro(osric, "action", { actor: action.OSRIC, dots: 1, outcomes, faces: [1] });
  const fall = await newest(table, osric);
  await action.settle(fall);
  await press(fall, /^Apply to/);
  const sheet = await openSheet(gm, action.OSRIC);
  await expect(sheet.locator(".status")).toHaveText("Mortally wounded");
  await press(sheet, "Confirm the death");
  await expect(sheet.locator(".status")).toHaveText("Dead");

  await action.attempt(wren, action.WREN, "Assault", "Catch him");
  await expect(dialog(wren)).not.toContainText(`Assist from ${action.OSRIC}`);
  await expect(button(fall, /^Undo/)).toHaveAttribute("title", /only the GM/);
  await press(await sameCard(gm, fall), /^Undo/);
  await expect(gm.locator("#notifications")).toContainText("no longer dead");
  await expectValue(gm, action.OSRIC, "dead").toBe(false);
  await expect(dialog(wren)).toContainText(`Assist from ${action.OSRIC}`);
});

for (const { name, one, begin, foe, blow, parry, counter } of FIGHTERS) {
  test(`S3 ${name}: with two GMs and two tabs, an extra defends and is hurt once, and Undo holds`, async ({
    table,
  }) => {
    const gms = [await table.join("gm"), await table.join("gm"), await table.join("gm2")];
    const player = await table.join("player1");
    await begin(table, gms[0]);
    const unhurt = await tokenValue(player, foe, counter);
    for (const gm of gms) await table.dice(gm, parry);
    await table.dice(player, blow);
    table.setLag(30);
    await strike(player, one, foe);
    await expect(player.locator("#chat .sentence")).toContainText(`${one} hits ${foe}`);
    await table.settle();
    expect(await player.evaluate(() => game.messages.size)).toBe(2);
    await expect(player.locator("#chat .chat-message:visible")).toHaveCount(1);
    expect(await tokenValue(player, foe, counter)).toBeLessThan(unhurt);
    await expect(gms[0].locator("#chat .sentence")).toContainText("→");
    await expect(player.locator("#chat .sentence")).not.toContainText("→");

    await press(gms[2].locator("#chat"), /^Undo/);
    await table.settle();
    await player.evaluate(async () => void (await game.messages.contents[0].update({ "system.label": "Again" })));
    await table.settle();
    expect(await tokenValue(player, foe, counter)).toBe(unhurt);
  });

  test(`S29 S15 ${name}: an attack that waits holds up the round, and its answer stands alone once it is deleted`, async ({
    table,
  }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await configure(gm, "extrasDefend", false);
    await begin(table, gm);
    await table.dice(player, blow);
    await strike(player, one, foe);
    const attack = await sameCard(gm, await newest(table, player));
    await press(toolbar(gm), "Foes");
    await press(gm.locator("#tercet-foes"), "Next round");
    await expect(dialog(gm)).toContainText(`Still to answer: ${foe}.`);
    await closeWindow(dialog(gm));

    await table.dice(gm, parry);
    await press(attack, `Defend as ${foe}`);
    const answer = await newest(table, gm);
    await unfold(answer);
    await press(answer, "Delete this answer");
    await submit(gm);
    await table.dice(gm, parry);
    await press(attack, new RegExp(`^(Defend|Take the hit) as ${foe}`));
    await table.settle();
    await button(gm.locator("#chat"), "Delete message").first().click();
    await expect(player.locator("#chat .chat-message:visible")).toContainText(["Its request was deleted."]);
  });
}

for (const type of ["taskExtra", "doublesExtra"]) {
  test(`S31 ${type}: namesakes keep one name everywhere, and the directory's actor asks which token acts`, async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await createActors(gm, [{ name: "Thug", type }]);
    await openTab(gm, "Tokens");
    const tokens = gm.locator("#tokens");
    const place = async () => {
      await tokens.getByLabel("Place a token").selectOption("Thug");
      await table.settle();
    };
    for (let placed = 0; placed < 3; placed++) await place();
    await expect(tokens.locator(".entry-name")).toHaveText(["Thug", "Thug (2)", "Thug (3)"]);
    await press(tokens, "Add Thug (2) to combat", "Delete Thug (3)", "Delete Thug");
    await table.settle();
    await place();
    await expect(tokens.locator(".entry-name")).toHaveText(["Thug (2)", "Thug (4)"]);
    await press(tokens, "Thug (2)");
    await expect(gm.locator(".tercet.sheet .title")).toHaveText("Thug (2)");
    await closeWindow(gm.locator(".tercet.sheet"));
    await openTab(gm, "Combat");
    await expect(rows(gm)).toHaveText(["Thug (2)"]);

    const sheet = await openSheet(gm, "Thug");
    await sheet.locator("[data-action=roll]").first().click();
    await dialog(gm).getByLabel("Which token acts?").selectOption("Thug (4)");
    await press(dialog(gm), "Go on");
    await expect(dialog(gm)).toHaveCount(1);
    await expect(gm.getByRole("heading", { name: /: Thug \(4\)$/ })).toBeVisible();
    await submit(gm);
    await expect(await newest(table, gm)).toContainText("Thug (4)");
  });
}

for (const { name, begin, foe } of FIGHTERS) {
  test(`S29 ${name}: a round that is played again starts by declaring`, async ({ table }) => {
    const gm = await table.join("gm");
    await begin(table, gm);
    await openTab(gm, "Combat");
    const endRound = async (round) => {
      await press(tracker(gm), "Next Round");
      await submit(gm);
      await expect.poll(() => roundOf(gm)).toBe(round + 1);
    };
    await endRound(1);
    const combatants = await rows(gm).count();
    for (let turn = 0; turn < combatants; turn++) await nextTurn(table, gm);
    await expect(phase(gm)).toContainText("Resolving");
    await press(tracker(gm), "Previous Round");
    await expect.poll(() => roundOf(gm)).toBe(1);
    await endRound(1);
    await expect(phase(gm)).toContainText("Declaring");

    const first = await marked(gm).innerText();
    await press(tracker(gm), `Mark ${first} defeated`);
    await expect(tracker(gm)).toContainText(`${first} is out of the fight.`);
  });

  test(`${name}: a friendly token is no foe, though it is linked`, async ({ table }) => {
    const gm = await table.join("gm");
    await begin(table, gm);
    await gm.evaluate(async (foe) => {
      const { actorId } = game.scenes.current.tokens.getName(foe);
      const ally = await Actor.create({ ...game.actors.get(actorId).toObject(), name: "Ally" });
      const placed = {
        name: "Ally",
        actorId: ally.id,
        actorLink: true,
        disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
      };
      const [token] = await game.scenes.current.createEmbeddedDocuments("Token", [placed]);
      await game.combat.createEmbeddedDocuments("Combatant", [
        { tokenId: token.id, sceneId: token.parent.id, actorId: ally.id },
      ]);
    }, foe);
    await openTab(gm, "Chat");
    await press(toolbar(gm), "Foes");
    const ticks = gm.locator("#tercet-foes [data-foe]").getByRole("checkbox");
    await expect(ticks).toHaveCount(2);
    await gm.evaluate(() => void game.scenes.current.tokens.getName("Ally").update({ disposition: -1 }));
    await expect(ticks).toHaveCount(3);
  });
}

for (const { name, begin, foe, one, blow, parry } of FIGHTERS) {
  test(`${name}: the log stays at its foot while an attack grows with its answer`, async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await begin(table, gm);
    await gm.evaluate(async () => void (await ChatMessage.create({ content: "<p>Talk</p>".repeat(60) })));
    await table.dice(gm, parry);
    await table.dice(player, blow);
    await strike(player, one, foe);
    await expect(player.locator("#chat")).toContainText(`Applied to ${foe}`);
    const below = (log) => log.scrollHeight - log.scrollTop - log.clientHeight;
    await expect.poll(() => player.locator("#chat .chat-scroll").evaluate(below)).toBeLessThan(2);
  });
}
