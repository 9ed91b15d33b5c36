import { expect, test } from "vitest";
import { formulaNames } from "../src/core/data/formula-names.ts";

/** A list in which Sneak is built in, and the rest are the GM's own. */
function listOf(labels) {
  const rows = Object.entries(labels).map(([key, label]) => ({ key, label }));
  return { rows, entries: rows, builtInLabel: (key) => (key === "sneak" ? "Sneak" : "") };
}

test("a built-in entry keeps its name when it is renamed, and the GM's own goes by its label", () => {
  const names = formulaNames(listOf({ sneak: "Prowl", k1: "Déjà vu!", k2: "Drive" }), []);
  expect(names).toEqual({ sneak: "sneak", k1: "deja_vu", k2: "drive" });
});

test("a label that gives no name, or one that is in use, leaves the entry its key", () => {
  const list = listOf({ k1: "Sneak", sneak: "", k2: "Stress", k3: "走る", k4: "Drive", k5: "drive" });
  expect(formulaNames(list, ["stress"])).toEqual({
    sneak: "sneak",
    k1: "k1",
    k2: "k2",
    k3: "k3",
    k4: "drive",
    k5: "k5",
  });
});
