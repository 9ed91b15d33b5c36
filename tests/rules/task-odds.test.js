import fc from "fast-check";
import { expect, test } from "vitest";
import { task } from "../../src/rules/index";
import { about, always, between, everyThrow, sum } from "./dice";

const KINDS = ["character", "attacker", "difficulty"];

/** Every way that a side's roll can go, second rolls included, with its chance. */
function everyRoll({ dice, ...terms }, shortcut) {
  const { rolled, pairs } = task.shortcut(dice, shortcut);
  return everyThrow(rolled).flatMap((faces) => {
    const seconds = terms.criticals !== false && task.critical(faces) ? everyThrow(rolled) : [undefined];
    return seconds.map((again) => ({ side: { ...terms, faces, again, pairs }, chance: 6 ** -rolled / seconds.length }));
  });
}

function counted(actor, rival, shortcut) {
  const chances = { actor: 0, tie: 0, rival: 0 };
  const rivals = everyRoll(rival, shortcut);
  for (const ours of everyRoll(actor, shortcut)) {
    for (const theirs of rivals) chances[task.compare(ours.side, theirs.side).winner] += ours.chance * theirs.chance;
  }
  return about({ win: chances.actor, tie: chances.tie, lose: chances.rival });
}

test.each(KINDS.flatMap((actor) => KINDS.map((rival) => [actor, rival])))(
  "T11 the odds of %s against %s match every possible throw, criticals included",
  (actorKind, rivalKind) => {
    const actor = { dice: 2, points: 2, kind: actorKind };
    const rival = { dice: 2, kind: rivalKind };
    expect(task.odds(actor, rival)).toEqual(counted(actor, rival));
  },
);

test.each([
  ["T6 no dice against one", { dice: 0, points: 3 }, { dice: 1 }],
  ["T7 three dice against two", { dice: 3, points: -4, kind: "attacker" }, { dice: 2 }],
  ["T10 four dice against a fixed target", { dice: 4 }, { dice: 0, points: 16, kind: "difficulty" }],
  ["T11 a target that only a critical can meet", { dice: 2 }, { dice: 0, points: 99, kind: "difficulty" }],
  ["T14 a split roll", { dice: 2, criticals: false }, { dice: 2, kind: "difficulty" }],
  ["T22 a shortcut on both sides", { dice: 6 }, { dice: 4, points: 5 }, 2],
])("%s: the odds match every possible throw", (_, actor, rival, shortcut) => {
  expect(task.odds(actor, rival, { shortcut })).toEqual(counted(actor, rival, shortcut));
});

test.each([0, 1, 2, 3, 4, 9])("T11 the chart for %i dice shows each total with its true chance", (dice) => {
  const chances = new Map();
  for (const { side, chance } of everyRoll({ dice, points: -2 }, 4 - (dice % 2))) {
    const { total } = task.read(side);
    chances.set(total, (chances.get(total) ?? 0) + chance);
  }
  const chart = [...chances].sort(([a], [b]) => a - b).map(([total, chance]) => ({ total, ...about({ chance }) }));
  expect(task.totals({ dice, points: -2 }, { shortcut: 4 - (dice % 2) })).toEqual(chart);
});

test("T7 at any size the chances make a whole, mirror the rival's, and never fall with a point more", () => {
  const sides = fc.record({ dice: between(0, 200), points: between(-300, 300), kind: fc.constantFrom(...KINDS) });
  always(
    [sides, sides],
    (actor, rival) => {
      const { win, tie, lose } = task.odds(actor, rival);
      expect(win + tie + lose).toBeCloseTo(1, 12);
      expect(task.odds(rival, actor)).toEqual(about({ win: lose, tie, lose: win }));
      expect(task.odds({ ...actor, points: actor.points + 1 }, rival).win).toBeGreaterThanOrEqual(win - 1e-12);
    },
    60,
  );
});

test("T11 with 200 dice, the chance that only a critical gives is still accurate", () => {
  const { win } = task.odds({ dice: 200 }, { dice: 0, points: 9999, kind: "difficulty" });
  expect(win / 6 ** -200).toBeCloseTo(1, 10);
});

test("T7 200 dice against 200 tie as often as counting in whole numbers says", () => {
  let ways = [1n];
  for (let die = 0; die < 200; die++) {
    const last = ways;
    ways = Array.from({ length: last.length + 5 }, (_, at) =>
      last.slice(Math.max(0, at - 5), at + 1).reduce((a, b) => a + b),
    );
  }
  const tie = sum(ways.map((count) => (Number(count) / 6 ** 200) ** 2));
  expect(task.odds({ dice: 200 }, { dice: 200 })).toEqual(about({ win: (1 - tie) / 2, tie, lose: (1 - tie) / 2 }));
});

test("the odds against a side that is already thrown agree with counting, its critical included", () => {
  for (const kind of KINDS) {
    for (const { side: rival } of everyRoll({ dice: 2, points: 1, kind })) {
      const chances = { actor: 0, tie: 0, rival: 0 };
      for (const { side, chance } of everyRoll({ dice: 2 })) chances[task.compare(side, rival).winner] += chance;
      const { win, tie, lose } = task.odds({ dice: 2 }, rival);
      expect(win).toBeCloseTo(chances.actor, 12);
      expect(tie).toBeCloseTo(chances.tie, 12);
      expect(lose).toBeCloseTo(chances.rival, 12);
    }
  }
});
