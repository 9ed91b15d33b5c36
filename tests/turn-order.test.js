import { expect, test } from "vitest";
import { inOrder, nextTurnIn, stillToAct } from "../src/core/combat/turn-order.ts";

const fighter = (name, more) => ({
  id: name,
  name,
  isPlayers: false,
  isDown: false,
  declared: false,
  declareRank: 0,
  resolveRank: null,
  ...more,
});
const rolled = (name, resolveRank) => fighter(name, { declared: true, resolveRank });
const names = (fighters) => fighters.map(({ name }) => name);

test("S29 deeds resolve from the highest down, then comes a last call, and those who are down go last", () => {
  const fighters = [fighter("Fallen", { isDown: true }), fighter("Slow"), rolled("Low", 3), rolled("High", 9)];
  expect(names(inOrder("resolving", fighters))).toEqual(["High", "Low", "Slow", "Fallen"]);
});

test("S29 a reroll moves no one who has had their turn", () => {
  const fighters = [rolled("First", 20), rolled("Second", 15), rolled("Third", 14), rolled("Rerolled", 22)];
  expect(names(inOrder("resolving", fighters, 2))).toEqual(["First", "Second", "Rerolled", "Third"]);
});

test("S29 of equals the players go first, and namesakes go by number", () => {
  const fighters = [fighter("Thug (10)"), fighter("Thug (2)"), fighter("Wren", { isPlayers: true })];
  expect(names(inOrder("declaring", fighters))).toEqual(["Wren", "Thug (2)", "Thug (10)"]);
});

test("S29 S30 a phase skips those who are down, have declared already, or whose deed does nothing", () => {
  const fighters = [fighter("Fallen", { isDown: true }), rolled("Idle", null), rolled("Quick", 5), fighter("Slow")];
  expect(nextTurnIn("declaring", fighters, -1)).toBe(3);
  expect(nextTurnIn("resolving", fighters, -1)).toBe(2);
  expect(nextTurnIn("acting", fighters, -1)).toBe(1);
  expect(nextTurnIn("resolving", fighters, 3)).toBe(-1);
});

test("S29 a turn is owed until its last call has passed", () => {
  const fighters = [rolled("Quick", 5), fighter("Passed"), fighter("Slow"), fighter("Fallen", { isDown: true })];
  expect(names(stillToAct("declaring", fighters, 2))).toEqual(["Passed", "Slow"]);
  expect(names(stillToAct("resolving", fighters, 1))).toEqual(["Slow"]);
});
