import { expect, test } from "vitest";
import * as rules from "../../src/rules/index";

const { action, task, doubles } = rules;
const roll = { result: 3, nudges: 1, shortfall: 0 };
const side = { faces: [6, 6], again: [1, 2], points: 1, pairs: 1, kind: "attacker", criticals: true };
const unrolled = { dice: 2, points: 1, kind: "attacker", criticals: true };
const fighter = { pool: 4, weapon: 1, strikes: "health", resiliences: { health: 2 } };
const limits = { beyondLimits: true };
const ranks = { attributes: "strong", standings: "weak", powers: "average" };
const scores = { physique: 3, charm: 4, wits: 6, resources: 2, influence: 5, spirit: 1 };

/** A sound call to every function, using every argument. */
const CALLS = {
  "action.bestInOrder": [[3, 1], 2],
  "action.grade": [4],
  "action.landed": [{ kind: "benefit", grade: "partial", effect: 2 }],
  "action.lift": ["failure"],
  "action.odds": [{ dots: 2, outcomes: 2, bonus: 1 }],
  "action.pool": [{ dots: 2, outcomes: 2, bonus: 1 }],
  "action.rating": [[1, 0]],
  "action.read": [[3], [[1, 2]]],
  "action.resist": [[3, 4], 2],
  "action.slotHarm": [[{ level: 1 }]],
  "task.acts": [3],
  "task.carry": [16, 24],
  "task.compare": [side, side],
  "task.critical": [[6, 6]],
  "task.damage": [{ difference: 9, core: 4, stats: { size: 1 }, attack: "physical", onStats: { strength: 1 } }],
  "task.down": [2, ["knockout"]],
  "task.groupChance": [
    [{ side: unrolled, harder: { dice: 1, points: 1 } }, "success"],
    unrolled,
    "best",
    { shortcut: 10, ties: "byKind" },
  ],
  "task.groupVerdict": [["success", "failure"], "best"],
  "task.odds": [unrolled, unrolled, { shortcut: 10 }],
  "task.order": [[3, 9]],
  "task.pool": [{ core: 4, adjustments: [{ category: "other", value: 1, unit: "dice" }] }, { allPoints: true }],
  "task.price": ["stat", 1],
  "task.read": [side],
  "task.rehearse": [
    { heroes: [{ core: 2 }], foes: [{ core: 2 }], fights: 1, mostRounds: 1 },
    Math.random,
    { allPoints: true, shortcut: 10 },
  ],
  "task.rung": [3],
  "task.shortcut": [14, 10],
  "task.split": [[3], [1], [{ extra: 1, faces: [2], points: 1 }, {}]],
  "task.time": [21, 18],
  "task.timeUnit": ["making", 6],
  "task.totals": [unrolled, { shortcut: 10 }],
  "task.verdict": ["tie", { actor: "attacker", rival: "character" }, { ties: "byKind" }],
  "doubles.answerOdds": [4, roll, limits],
  "doubles.attack": [roll, roll, { weapon: 1, spent: 1, called: false }],
  "doubles.attackOdds": [{ pool: 4, defence: 2, called: true }, limits],
  "doubles.contest": [roll, roll],
  "doubles.contestOdds": [4, 3, limits],
  "doubles.damage": [1, 2],
  "doubles.guide": [{ ranks, attributes: [2, 5, 6], standings: [1, 4, 4], traits: 5 }],
  "doubles.handful": [12, limits],
  "doubles.odds": [{ pool: 4, difficulty: 2, nudges: 1 }, limits],
  "doubles.outcome": [roll, 2, { spent: 1, called: false }],
  "doubles.pool": [{ score: 4, helping: 1, hindering: 1, tool: "helps", favouring: 2, opposing: 1, bonus: 1 }, limits],
  "doubles.price": ["attribute", 3, { attribute: 2 }],
  "doubles.read": [[3, 3], 1, limits],
  "doubles.rehearse": [{ heroes: [fighter], foes: [fighter], fights: 1, mostRounds: 1 }, Math.random, limits],
  "doubles.resiliences": [scores, { reputation: "influence" }],
  "doubles.rest": [{ value: 1, max: 7 }, "short"],
  "doubles.splitOdds": [{ pool: 3, defence: 2, incoming: 3, called: true }, limits],
  "doubles.usualDefence": [{ pool: 5, acted: false, attacks: 2 }],
  "doubles.usualHold": [5],
};

/** The two places where null has a meaning: a die on no deed, and an attack with no defence. */
const NULLABLE = ["task.split 1.0", "doubles.attack 1"];
const JUNK = [null, "3", "constructor", NaN, 2.5, Infinity, 1e9, 3n, Symbol("die"), new Array(2), () => 3];

function paths(value, path = []) {
  const inner = typeof value === "object" ? Object.keys(value).flatMap((key) => paths(value[key], [...path, key])) : [];
  return path.length ? [path, ...inner] : inner;
}

function replaced(value, [key, ...rest], junk) {
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[key] = rest.length ? replaced(value[key], rest, junk) : junk;
  return copy;
}

test("every function has a call in the table above", () => {
  const functions = Object.entries({ action, task, doubles }).flatMap(([ruleSet, members]) =>
    Object.keys(members).flatMap((name) => (typeof members[name] === "function" ? `${ruleSet}.${name}` : [])),
  );
  expect(Object.keys(CALLS).toSorted()).toEqual(functions.toSorted());
});

test.each(Object.entries(CALLS))("%s refuses junk anywhere in its arguments, and names the field", (call, args) => {
  const [ruleSet, name] = call.split(".");
  const rule = rules[ruleSet][name];
  expect(rule(...args)).toBeDefined();
  expect(() => rule(null)).toThrow(RangeError);
  for (const path of paths(args)) {
    const place = `${call} ${path.join(".")}`;
    const field = path.findLast((key) => Number.isNaN(Number(key))) ?? "must be";
    for (const junk of JUNK.filter((value) => value !== null || !NULLABLE.includes(place))) {
      const attempt = () => rule(...replaced(args, path, junk));
      expect(attempt, `${place} = ${String(junk)}`).toThrow(RangeError);
      expect(attempt, `${place} = ${String(junk)}`).toThrow(field);
    }
  }
});

test.each([
  [() => action.pool({ outcomes: 1 }), "dots must be a whole number from 0 to 200; got undefined"],
  [() => action.odds({ dots: 1, outcomes: 13 }), "outcomes must be a whole number from 1 to 12; got 13"],
  [() => action.pool({ dots: 200, outcomes: 2 }), "bonus) must be a whole number from 0 to 200; got 201"],
  [() => action.read([3, 7]), "faces[1] must be a whole number from 1 to 6; got 7"],
  [() => action.read(new Array(1e9)), "faces must be a list of 0 to 200; got a list of 1000000000"],
  [() => action.bestInOrder([4], 2), "results must be a list of 2 to 200; got a list of 1"],
  [() => rules.group.chance([0.5, "1"], "best"), 'chances[1] must be from 0 to 1; got "1"'],
  [() => rules.group.grade([1, NaN], "best"), "grades[1] must be a whole number"],
  [() => rules.tally.estimate({ fights: 0 }), "tally.fights must be a whole number from 1"],
  [() => task.compare(), "actor must be an object; got undefined"],
  [() => task.odds({ dice: 1 }, { dice: 201 }), "rival.dice must be a whole number from 0 to 200; got 201"],
  [() => task.read({ faces: [], points: -10000 }), "side.points must be a whole number from -9999 to 9999"],
  [() => task.read({ faces: [], kind: "boss" }), 'kind must be one of character, attacker, difficulty; got "boss"'],
  [() => doubles.odds({ pool: 4, difficulty: "3" }), 'difficulty must be a whole number from 1 to 5; got "3"'],
  [() => doubles.contestOdds(4, 201), "rivalPool must be a whole number from -9999 to 200; got 201"],
])("a refusal names the argument, the limit and the cause (%#)", (attempt, message) => {
  expect(attempt).toThrow(message);
});
