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

test("every document type has a name, and every key that the source spells out is there", () => {
  const types = Object.entries(documentTypes).flatMap(([kind, each]) =>
    Object.keys(each).map((type) => `TYPES.${kind}.${type}`),
  );
  const spelt = ["src", "templates"]
    .flatMap((folder) => fs.readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((file) => /\.(ts|hbs)$/.test(file))
    .flatMap((file) => [
      ...fs.readFileSync(file, "utf8").matchAll(/\b(?:t|Refusal)[( ]\s*["']([\w.]+)["'](?=[,)}]| \w+=)/g),
    ])
    .map(([, key]) => `TERCET.${key}`);
  const english = placeholders("lang/en.json");
  expect(spelt.length).toBeGreaterThan(300);
  expect([...types, ...spelt].filter((key) => !(key in english))).toEqual([]);
});

describe.each(languages.slice(1))("$name", ({ name, path }) => {
  test("has the keys and placeholders of the English", () => {
    expect(placeholders(path)).toEqual(placeholders("lang/en.json"));
  });

  test("is labelled as model-translated", () => {
    expect(name).toMatch(/\(model-translated\)$/);
  });
});
