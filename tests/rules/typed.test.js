import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readFaces, readNumber } from "../../src/rules/index";
import { always, anyFaces, between } from "./dice";

const RANGE = { min: -5, max: 200 };
const nearMisses = fc.string({ unit: fc.constantFrom(..."0123456789+-−.,; dDe３\t"), maxLength: 8 });
const anything = fc.oneof(
  nearMisses,
  fc.string({ unit: "binary" }),
  fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true, withBoxedValues: true }),
  fc.constant(Symbol("die")),
);

describe("typing a number", () => {
  test.each([
    [" 3 ", 3],
    ["+2", 2],
    ["−1", -1],
    ["- 1", -1],
    ["３", 3],
    ["－２", -2],
    ["2d", 2],
    ["2D6", 2],
    ["-0", 0],
    ["3.0", 3],
    [200, 200],
    [-5, -5],
  ])("%j is read as %i", (typed, value) => {
    expect(readNumber(typed, RANGE)).toEqual({ value });
  });

  test.each([
    ["", "blank"],
    ["  ", "blank"],
    [null, "blank"],
    [undefined, "blank"],
    ["abc", "notNumber"],
    ["1e9", "notNumber"],
    ["0x10", "notNumber"],
    ["2d8", "notNumber"],
    ["d6", "notNumber"],
    ["2²", "notNumber"],
    ["1 2", "notNumber"],
    ["-", "notNumber"],
    [NaN, "notNumber"],
    [true, "notNumber"],
    [[3], "notNumber"],
    ["2.5", "notWhole"],
    ["2,5", "notWhole"],
    [".5", "notWhole"],
    ["1.000", "notWhole"],
    [2.5, "notWhole"],
    [Infinity, "tooHigh"],
  ])("%j is refused as %s", (typed, fault) => {
    expect(readNumber(typed, RANGE).fault).toBe(fault);
  });

  test("a number out of range is refused with the limit and what was typed", () => {
    expect(readNumber(" 201 ", RANGE)).toEqual({ fault: "tooHigh", limit: 200, text: "201" });
    expect(readNumber("−6", RANGE)).toEqual({ fault: "tooLow", limit: -5, text: "−6" });
    expect(readNumber("-1", { min: 0, max: 4 }).limit).toBe(0);
  });

  test("any number in range reads back, however it is padded", () => {
    always([between(-5, 200), fc.constantFrom("", " ", "\t", "\u3000")], (value, pad) => {
      expect(readNumber(`${pad}${value}${pad}`, RANGE)).toEqual({ value });
    });
  });

  test("anything at all gives a whole number in range, or a fault with a short quotation", () => {
    const sound = ({ value, fault, text }) =>
      fault ? text.length <= 40 : Number.isInteger(value) && value >= RANGE.min && value <= RANGE.max;
    always([anything], (input) => void expect(readNumber(input, RANGE)).toSatisfy(sound), 2000);
  });
});

describe("typing faces", () => {
  test.each([["3 1 5"], ["3,1,5"], ["3; 1; 5"], ["315"], ["３、１、５"], [" 31, 5, "], [315], [[3, " 1 ", "５"]]])(
    "%j is read as a 3, a 1 and a 5",
    (typed) => {
      expect(readFaces(typed)).toEqual({ value: [3, 1, 5] });
    },
  );

  test.each([
    ["3 7 5", "7"],
    ["305", "0"],
    ["2.5", "2.5"],
    ["3 -1", "-1"],
    ["2d6", "2d6"],
    ["abc", "abc"],
    [[3, 15], "15"],
    [new Array(2), ""],
  ])("%j is refused, quoting %j", (typed, text) => {
    expect(readFaces(typed)).toEqual({ fault: "badFace", limit: 6, text });
  });

  test.each([[""], [" , "], [[]], [null]])("%j is blank", (typed) => {
    expect(readFaces(typed).fault).toBe("blank");
  });

  test("201 dice are too many", () => {
    expect(readFaces("4".repeat(200)).value).toHaveLength(200);
    expect(readFaces("4".repeat(201))).toMatchObject({ fault: "tooMany", limit: 200 });
  });

  test("any throw reads back, however its faces are separated", () => {
    always([anyFaces(1, 200), fc.constantFrom("", " ", ",", " ; ", "\n")], (faces, separator) => {
      expect(readFaces(faces.join(separator))).toEqual({ value: faces });
    });
  });

  test("anything at all gives faces, or a fault with a short quotation", () => {
    const sound = ({ value, fault, text }) =>
      fault ? text.length <= 40 : value.length > 0 && value.every((face) => [1, 2, 3, 4, 5, 6].includes(face));
    always([anything], (input) => void expect(readFaces(input)).toSatisfy(sound), 2000);
  });
});

test("a huge paste or list is refused unread", () => {
  const paste = "1".repeat(1e7);
  expect(readNumber(paste, RANGE)).toEqual({ fault: "notNumber", text: "1".repeat(40) });
  expect(readFaces(paste).fault).toBe("tooMany");
  expect(readFaces(new Array(1e9)).fault).toBe("tooMany");
  expect(readFaces([`3${" ".repeat(1e4)}x`]).fault).toBe("badFace");
});
