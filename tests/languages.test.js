import fs from "node:fs";
import { describe, expect, test } from "vitest";

const read = (path) => JSON.parse(fs.readFileSync(path, "utf8"));

const flatten = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

const placeholders = (path) =>
  Object.fromEntries(
    flatten(read(path)).map(([key, text]) => [key, text.trim() && (text.match(/{\w+}/g) ?? []).sort()]),
  );

const { languages, documentTypes } = read("system.json");

test("the manifest offers English, Spanish, French and German", () => {
  expect(languages.map(({ lang }) => lang)).toEqual(["en", "es", "fr", "de"]);
});

// The compiler checks the keys that the scripts use, and templates.test.js those of the templates.
test("every document type has a name", () => {
  const types = Object.entries(documentTypes).flatMap(([kind, each]) =>
    Object.keys(each).map((type) => `TYPES.${kind}.${type}`),
  );
  const english = placeholders("lang/en.json");
  expect(types.filter((key) => !(key in english))).toEqual([]);
});

describe.each(languages.slice(1))("$name", ({ name, path }) => {
  test("has the keys and placeholders of the English", () => {
    expect(placeholders(path)).toEqual(placeholders("lang/en.json"));
  });

  test("is labelled as model-translated", () => {
    expect(name).toMatch(/\(model-translated\)$/);
  });
});
