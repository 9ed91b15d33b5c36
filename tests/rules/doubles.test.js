import { describe, expect, test } from "vitest";
import { doubles } from "../../src/rules/index";
import { always, between } from "./dice";

const roll = (result, nudges = 0, shortfall = 0) => ({ result, nudges, shortfall });

describe("the pool", () => {
  test("D1 a pool starts from one score", () => {
    expect(doubles.pool({ score: 4 })).toMatchObject({ pool: 4, dice: 4, freeNudges: 0, shortfall: 0 });
  });

  test("D2 three traits help and one hinders, and the working shows every source", () => {
    const { pool, working } = doubles.pool({ score: 4, helping: 3, hindering: 1, tool: "helps", bonus: 2 });
    expect(working).toEqual({ score: 4, traits: 2, tool: 1, circumstances: 0, bonus: 2 });
    expect(pool).toBe(9);
  });

  test("D3 a missing or damaged tool costs a die, unless the GM waives it", () => {
    const tools = ["none", "helps", "missing", "damaged", "waived"];
    expect(tools.map((tool) => doubles.pool({ score: 4, tool }).pool)).toEqual([4, 5, 3, 3, 4]);
  });

  test("D4 one circumstance gives nothing, and five give no more than two", () => {
    const dice = (favouring, opposing) => doubles.pool({ score: 4, favouring, opposing }).working.circumstances;
    expect([dice(1, 0), dice(2, 0), dice(5, 1), dice(1, 2), dice(5, 2)]).toEqual([0, 1, 1, -1, 0]);
  });

  test("D5 twelve dice throw ten, with two free nudges", () => {
    expect(doubles.pool({ score: 6, helping: 6 })).toMatchObject({ dice: 10, freeNudges: 2, shortfall: 0 });
  });

  test("D5 a bonus after a large penalty is summed first, and the limit applied once", () => {
    expect(doubles.pool({ score: 2, hindering: 5, bonus: 2 })).toMatchObject({ pool: -1, dice: 2, shortfall: 3 });
  });

  test("D5 with the setting off, dice beyond the limits are simply lost or forgiven", () => {
    const off = { beyondLimits: false };
    expect(doubles.handful(12, off)).toEqual({ dice: 10, freeNudges: 0, shortfall: 0 });
    expect(doubles.read([4, 4], 0, off)).toEqual(roll(4));
  });

  test("D5 three dice thrown by hand for a pool of four are refused", () => {
    expect(() => doubles.read([1, 2, 3], 4)).toThrow("faces must be a list of 4; got a list of 3");
  });
});

describe("the result", () => {
  test("D6 a pair of 4s outranks three 2s", () => {
    expect(doubles.read([2, 4, 2, 4, 2, 5])).toEqual(roll(4));
  });

  test("D7 three sixes are three nudges and no pair", () => {
    expect(doubles.read([6, 6, 6, 1])).toEqual(roll(0, 3));
  });

  test("D8 a pair of 3s meets Difficulty 3, but not with a shortfall", () => {
    expect(doubles.outcome(roll(3), 3)).toMatchObject({ success: true, outcome: 0, complications: 0 });
    expect(doubles.outcome(roll(3, 0, 2), 3)).toMatchObject({ success: false, outcome: -2, complications: 2 });
  });

  test("D11 a nudge raises a success's Outcome, or takes a Complication off a failure", () => {
    expect(doubles.outcome(roll(4, 2), 3, { spent: 1 })).toMatchObject({ outcome: 2, spent: 1, nudges: 2 });
    expect(doubles.outcome(roll(1, 1), 3, { spent: 1 })).toMatchObject({ outcome: -2, complications: 1 });
  });

  test("D11 a nudge that a correction took away, or that has no Complication to remove, does nothing", () => {
    expect(doubles.outcome(roll(4, 1), 3, { spent: 3 })).toMatchObject({ outcome: 2, spent: 1 });
    expect(doubles.outcome(roll(2, 3), 3, { spent: 3 })).toMatchObject({ complications: 0, spent: 1 });
  });

  test("D11 no number of nudges turns a failure into a success", () => {
    always([between(0, 5), between(0, 3), between(1, 5), between(0, 12)], (result, shortfall, difficulty, spent) => {
      const { success } = doubles.outcome(roll(result, spent, shortfall), difficulty, { spent });
      expect(success).toBe(result - shortfall >= difficulty);
    });
  });

  test("D12 a trip that beats its Difficulty without the nudges does nothing, good or bad", () => {
    const trip = doubles.outcome(roll(5, 1), 2, { called: true, spent: 1 });
    expect(trip).toMatchObject({ success: false, outcome: 0, complications: 0, spent: 0 });
  });
});

describe("conflict", () => {
  test.each([
    ["two sides with no pair tie, whatever their nudges", roll(0, 3), roll(0, 0, 2), "tie"],
    ["any pair beats no pair, even with a shortfall", roll(1, 0, 3), roll(0, 4), "actor"],
    ["a shortfall can lose it for the higher pair", roll(4, 0, 2), roll(3), "rival"],
    ["the better Result beats more nudges", roll(3), roll(2, 5), "actor"],
    ["nudges part equal Results", roll(3, 1), roll(4, 2, 1), "rival"],
    ["equal Results and nudges tie", roll(3, 1), roll(3, 1), "tie"],
  ])("D9 %s", (_, actor, rival, winner) => {
    expect(doubles.contest(actor, rival).winner).toBe(winner);
  });

  test("D9 an attack that ties misses, and its nudges buy no damage", () => {
    expect(doubles.attack(roll(3, 1), roll(3, 1), { spent: 1 })).toMatchObject({ success: false, damage: 0, spent: 0 });
  });

  test("D10 an undefended attack needs only Difficulty 1", () => {
    const hits = [roll(1), roll(0, 2), roll(1, 0, 1)].map((attack) => doubles.attack(attack, null).success);
    expect(hits).toEqual([true, false, false]);
  });

  test("D10 one held die defends with two, a point short", () => {
    expect(doubles.attack(roll(4), doubles.read([4, 4], 1)).success).toBe(true);
    expect(doubles.attack(roll(4), doubles.read([5, 5], 1)).success).toBe(false);
  });

  test("D12 a called shot fails on one nudge, and spends two of three when it lands", () => {
    const choices = { called: true, spent: 3 };
    expect(doubles.attack(roll(5, 1), roll(2), choices)).toMatchObject({ success: false, damage: 0, nudges: 1 });
    expect(doubles.attack(roll(5, 3), roll(2), choices)).toMatchObject({ success: true, damage: 2, nudges: 1 });
  });

  test("D14 a pair of 3s beats a pair of 2s, and the sword and the nudge add to the damage", () => {
    const attack = doubles.read([3, 3, 6, 1, 2, 5]);
    expect(doubles.attack(attack, roll(2)).damage).toBe(1);
    expect(doubles.attack(attack, roll(2), { weapon: 2, spent: 1 }).damage).toBe(4);
  });

  test("D12 a called shot that is stopped has still spent its two nudges", () => {
    expect(doubles.attack(roll(2, 3), roll(4), { called: true })).toMatchObject({ success: false, nudges: 1 });
  });
});

describe("the character", () => {
  const scores = { physique: 3, charm: 4, wits: 6, resources: 2, influence: 5, spirit: 1 };

  test("D13 each Resilience is an Attribute plus a Standing, unless Reputation is set to use Wits", () => {
    expect(doubles.resiliences(scores)).toEqual({ health: 5, reputation: 9, willpower: 7 });
    expect(doubles.resiliences(scores, { reputation: "wits" }).reputation).toBe(10);
  });

  test("D16 a short rest gives back half, rounded up and never past full; a long one gives back all", () => {
    expect(doubles.rest({ value: 1, max: 7 }, "short")).toBe(5);
    expect(doubles.rest({ value: 6, max: 7 }, "short")).toBe(7);
    expect(doubles.rest({ value: 0, max: 7 })).toBe(7);
  });

  test("D20 a step costs by its new rating, and a trait or a new Power has a flat price", () => {
    const purchases = ["reword", "trait", "standing", "power", "attribute", "newPower"];
    expect(purchases.map((purchase) => doubles.price(purchase, 3))).toEqual([1, 3, 4, 4, 8, 8]);
  });

  test("D20 a table's own prices replace only those that it names", () => {
    expect(doubles.price("attribute", 4, { attribute: 3 })).toBe(15);
    expect(doubles.price("trait", 0, { attribute: 3 })).toBe(3);
  });

  test("D21 a finished character has nothing left to place", () => {
    const ranks = { attributes: "strong", standings: "weak", powers: "average" };
    expect(doubles.guide({ ranks, attributes: [2, 5, 6], standings: [1, 4, 4], traits: 5 })).toEqual({
      ranked: true,
      inRange: true,
      left: { attributes: 0, standings: 0, traits: 0 },
    });
  });

  test("D21 the guide points out a doubled rank, a 7, and what is over or still to place", () => {
    const ranks = { attributes: "average", standings: "strong", powers: "strong" };
    expect(doubles.guide({ ranks, attributes: [7, 3, 3], standings: [4, 4, 4], traits: 2 })).toEqual({
      ranked: false,
      inRange: false,
      left: { attributes: -2, standings: 1, traits: 3 },
    });
  });
});

describe("the usual split", () => {
  test("D10 an attack holds a third of its pool, and still rolls two dice", () => {
    expect([-1, 2, 3, 5, 6, 9].map(doubles.usualHold)).toEqual([0, 0, 1, 1, 2, 3]);
  });

  test("D10 five held dice meet three attacks with two, two and one", () => {
    expect(doubles.usualDefence({ pool: 5, acted: true, attacks: 3 })).toBe(2);
    expect(doubles.usualDefence({ pool: 3, acted: true, attacks: 2 })).toBe(2);
    expect(doubles.usualDefence({ pool: 1, acted: true })).toBe(1);
  });

  test("D10 one who has yet to act keeps two dice for it", () => {
    expect([5, 3, 2, -1].map((pool) => doubles.usualDefence({ pool, acted: false }))).toEqual([3, 1, 0, 0]);
  });

  test("a pool that is not a whole number is refused by name", () => {
    expect(() => doubles.usualHold(2.5)).toThrow(/pool/);
    expect(() => doubles.usualDefence({ pool: "3", acted: true })).toThrow(/pool/);
  });
});
