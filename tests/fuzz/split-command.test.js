import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { splitCommand, strayNumber } from "../../src/core/chat/split-command";
import { always, between } from "../rules/dice";

const pieces = ["4", "4d+2", "−1", "３", "+", "vs", "VS.", "vsx", ";", "；", " ", " ", "\n", "\u3000", "Leap", "🎲"];
const anyText = fc.oneof(fc.string({ unit: fc.constantFrom(...pieces) }), fc.string({ unit: "binary" }));
const letters = (text) => text.replace(/[\s;；]/g, "");

const word = fc.stringMatching(/^[A-Za-z'"<[][^\s;；]{0,8}$/).filter((text) => !/^(vs?\.?|versus)$/i.test(text));
const phrase = (minLength) => fc.array(word, { minLength, maxLength: 4 }).map((words) => words.join(" "));
const meant = fc.record({
  pool: fc.option(fc.constantFrom("4", "0", "-1", "−2", "+3", "３", "4d+2", "2D6", "4x"), { nil: undefined }),
  versus: fc.option(between(0, 300).map(String), { nil: undefined }),
  label: phrase(0),
  parts: fc.array(phrase(1), { maxLength: 14 }),
});

describe("splitting a chat command", () => {
  test("gives back what was meant, however it is spaced", () => {
    const gap = fc.constantFrom(" ", "   ", "\t", "\n", "\u3000");
    always(
      [meant, gap, fc.constantFrom("vs", "VS", "vs."), fc.constantFrom(";", "；", ";;")],
      (command, gap, vs, end) => {
        const { pool, versus, label, parts } = command;
        const head = [pool, versus && vs, versus, ...label.split(" ")].filter(Boolean).join(gap);
        expect(splitCommand(gap + [head, ...parts].join(end + gap) + gap)).toEqual({ ...command });
      },
    );
  });

  test("loses and invents nothing but spaces, semicolons and the word vs", () => {
    const holds = (text) => {
      const { pool = "", versus, label, parts } = splitCommand(text);
      const rest = letters((versus ?? "") + label + parts.join(""));
      const between = letters(text).slice(pool.length, letters(text).length - rest.length);
      expect(pool + between + rest).toBe(letters(text));
      expect(between).toMatch(versus === undefined ? /^$/ : /^(vs?\.?|versus)$/i);
    };
    always([anyText], holds, 2000);
  });

  test("leaves no blank part and no stray space, and never takes a mistyped pool for a label", () => {
    const holds = (text) => {
      const { pool, versus, label, parts } = splitCommand(text);
      for (const part of parts) expect(part).toMatch(/^(?!\s)[^;；]+(?<!\s)$/);
      expect(label).toMatch(/^(\S+( \S+)*)?$/);
      if (pool === undefined && versus === undefined) expect(label).not.toMatch(/^[-+−]?\p{Nd}/u);
    };
    always([anyText], holds, 2000);
  });

  test("takes a pasted book without overflowing the stack", () => {
    expect(splitCommand(`4 ${"word ".repeat(300_000)}${";a".repeat(300_000)}`).parts).toHaveLength(300_000);
  });
});

describe("S38 a number in the label", () => {
  const strayIn = (text, hasDifficulty = true) => strayNumber(splitCommand(text), { hasDifficulty });

  test.each([
    ["4 vs 3 +2 Pick", "+2"],
    ["4 vs 3 − 1 Pick", "− 1"],
    ["4 vs 3 Pick +2d", "+2d"],
    ["4 vs 3 2d6 Pick", "2d6"],
    ["4 3 Pick", "3"],
    ["4 against 5 Pick", "against 5"],
    ["4 Pick DC 5", "DC 5"],
    ["4 Pick versus 5", "versus 5"],
  ])("is out of place in %s", (text, stray) => expect(strayIn(text)).toBe(stray));

  test.each([
    "4 v 5 Pick",
    "4 vs 3 Pick 2 locks",
    "4 vs 3 3 locks",
    "4 vs 3 Duel, 2 vs 1",
    "4 Hold against 3 guards",
    "4 versus the mob",
    "4 Room B-12",
    '4 vs 3 "Cudgel +1"',
    "4 „3 Wachen“",
  ])("is only a word in %s", (text) => expect(strayIn(text)).toBeUndefined());

  test("is no difficulty in a game that has none", () => {
    expect(strayIn("2 3 guards", false)).toBeUndefined();
    expect(strayIn("2 +1 Grab", false)).toBe("+1");
  });
});
