// What macros, modules and saved worlds rely on. Names may be added to surface.json, and never taken away.
import fs from "node:fs";
import path from "node:path";
import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { GAMES } from "../scenarios/games.js";
import { card, macro } from "../support/play.js";
import { expect, test, USERS } from "../support/table.js";

const PINNED = JSON.parse(fs.readFileSync(new URL("surface.json", import.meta.url), "utf8"));

/** `task.odds: function` and the like, for every member of an object and of its plain objects. */
function members(object, prefix = "") {
  return Object.entries(object).flatMap(([name, value]) =>
    typeof value === "object" && !Array.isArray(value)
      ? members(value, `${prefix}${name}.`)
      : `${prefix}${name}: ${typeof value}`,
  );
}

function expectKept(what, found) {
  const missing = PINNED[what].filter((name) => !found.includes(name));
  expect.soft(missing, `${what} that were removed or renamed`).toEqual([]);
}

test("the rules import in plain Node, with every name", ({ system }) => {
  const url = pathToFileURL(path.resolve(system, "rules.js"));
  const script = `${members}; console.log(JSON.stringify(members(await import(${JSON.stringify(url)}))))`;
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  expect(stderr).toBe("");
  expectKept("rules", JSON.parse(stdout));
  const exported = new Set(JSON.parse(stdout).map((member) => /^\w+/.exec(member)[0]));
  expect([...exported].sort()).toEqual([
    "LIMITS",
    "action",
    "doubles",
    "group",
    "readFaces",
    "readNumber",
    "tally",
    "task",
  ]);
});

test("the API, settings and document types keep their names", async ({ table }) => {
  const gm = await table.join("gm");
  const membersOf = (expression) => gm.evaluate(`(${members})(${expression})`);
  expectKept("rules", await membersOf("game.system.api.rules"));
  expectKept("api", await membersOf("game.system.api"));
  const { settings, types, packs } = await gm.evaluate(() => ({
    settings: [...game.settings.settings].flatMap(([key, { scope, choices = {} }]) => [
      `${key}: ${scope}`,
      ...Object.keys(choices).map((choice) => `${key} = ${choice}`),
    ]),
    types: Object.entries(game.system.documentTypes).flatMap(([name, types]) =>
      Object.keys(types).flatMap((type) => (CONFIG[name].dataModels[type] ? `${name}.${type}` : [])),
    ),
    packs: [...game.packs.keys()],
  }));
  expectKept("settings", settings);
  expectKept("types", types);
  expectKept("packs", packs);
});

/** A call with every option, and what each leaves on the card. */
const CALLS = {
  action: {
    Roll: "ActionRoll",
    options: {
      dots: 2,
      bonus: 1,
      peril: 3,
      outcomes: [
        { name: "Hear them", kind: "benefit", effect: 1 },
        { name: "Get cut", kind: "consequence", harms: true },
      ],
    },
    facts: {
      dots: 2,
      modifiers: [{ dice: 1 }],
      peril: 3,
      outcomes: [
        { name: "Hear them", kind: "benefit", effect: 1 },
        { name: "Get cut", kind: "consequence", harms: true },
      ],
    },
    command: "/action 2 Grab the knife; +Take it; !Get cut",
    commanded: { dots: 2, label: "Grab the knife", outcomes: [{ name: "Take it" }, { harms: true }] },
  },
  task: {
    Roll: "TaskRoll",
    options: { dice: 4, points: 2, difficulty: 5 },
    facts: { core: 4, adjustments: [{ value: 2, unit: "points" }], difficulty: 5 },
    command: "/task 4d+2 vs 3 Pick the lock",
    commanded: { core: 4, adjustments: [{ value: 2 }], difficulty: 3, label: "Pick the lock" },
  },
  doubles: {
    Roll: "DoublesRoll",
    options: { pool: 4, difficulty: 4 },
    facts: { score: { dice: 4 }, difficulty: 4 },
    command: "/doubles 6 vs 3 Leap the gap",
    commanded: { score: { dice: 6 }, difficulty: 3, label: "Leap the gap" },
  },
};

const AUDIENCES = {
  public: { whisper: [], blind: false },
  gm: { whisper: expect.arrayContaining([USERS.gm]), blind: false },
  blind: { whisper: expect.arrayContaining([USERS.gm]), blind: true },
  self: { whisper: [USERS.player1], blind: false },
};

for (const { id, name, one } of GAMES) {
  test(`${name} keeps its macro's options, its hooks, its Roll class and its chat command`, async ({ table }) => {
    const { Roll, options, facts, command, commanded } = CALLS[id];
    const player = await table.join("player1");
    const saved = () => table.writes.findLast(({ action }) => action === "create").data[0];
    await player.evaluate(() => {
      globalThis.heard = [];
      const about = ({ ruleSet, actor, mode, facts }) => [ruleSet, actor?.name, mode, facts.label];
      Hooks.on("tercet.preRoll", (roll) => void globalThis.heard.push(["before", ...about(roll)]));
      Hooks.on("tercet.roll", (message, roll) => globalThis.heard.push([message.id, ...about(roll)]));
    });

    for (const [mode, audience] of Object.entries(AUDIENCES)) {
      const message = await macro(player, id, { ...options, label: "Listen", actor: one, faces: [2, 3, 4, 5], mode });
      const system = { ...facts, label: "Listen", actor: { name: one }, byHand: true };
      expect(saved()).toMatchObject({ _id: message, type: `${id}Roll`, system, ...audience });
      expect(JSON.parse(saved().rolls[0]).class).toBe(Roll);
      expect(await player.evaluate(() => globalThis.heard.splice(0))).toEqual([
        ["before", id, one, mode, "Listen"],
        [message, id, one, mode, "Listen"],
      ]);
    }
    await table.reload(player);
    const read = await player.evaluate(() => {
      const [roll] = game.messages.contents[0].rolls;
      return [roll.constructor.name, roll.series, roll.faces];
    });
    expect(read).toEqual([Roll, "pool", [2, 3, 4, 5]]);

    await player.getByLabel("Chat message").fill(command);
    await player.keyboard.press("Enter");
    await expect(card(player)).toContainText(commanded.label);
    expect(saved()).toMatchObject({ type: `${id}Roll`, system: commanded });

    await player.evaluate(() => Hooks.on("tercet.preRoll", () => false));
    expect(await macro(player, id, options)).toBeUndefined();
  });
}
