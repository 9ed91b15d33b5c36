// Joins the templates to the code: each button to its handler, each partial to its file, each text to its key.
import fs from "node:fs";
import Handlebars from "handlebars";
import { describe, expect, test, vi } from "vitest";
import { listFiles, readJson } from "../tools/command.js";

/** Can be read, called and extended, to no effect. The classes are only looked at here, never built. */
const inert = new Proxy(function () {}, {
  get: (target, key) => (key === "prototype" ? target.prototype : key === "then" ? undefined : inert),
  apply: () => inert,
});
for (const name of ["foundry", "HTMLElement", "Combat", "Combatant"]) vi.stubGlobal(name, inert);

const sources = import.meta.glob("../src/{core,rulesets/*}/{applications,chat,data}/*.ts");
const exported = (await Promise.all(Object.values(sources).map((load) => load()))).flatMap(Object.values);
const { FRAME_ACTIONS } = await import("../src/core/chat/frame-actions.ts");

const NAMES = listFiles("templates").map((file) => file.replace(/\.hbs$/, ""));
const textOf = (name) => fs.readFileSync(`templates/${name}.hbs`, "utf8");
const nameOf = (path) => /templates\/(.*)\.hbs$/.exec(path)[1];
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

const withPartials = (name) => [name, ...matches(textOf(name), /{{#?> tercet\/([\w/-]+)/g).flatMap(withPartials)];
const actionsIn = (name) => matches(textOf(name), /data-action="(\w+)"/g);

/** A class and its ancestors, as far as they are ours. */
function lineage(Class) {
  const isOurs = typeof Class === "function" && Class !== inert && Class !== Function.prototype;
  return isOurs ? [Class, ...lineage(Object.getPrototypeOf(Class))] : [];
}

const ownStatic = (Class, name) => lineage(Class).find((each) => Object.hasOwn(each, name))?.[name];

const applications = exported
  .filter((Class) => ownStatic(Class, "PARTS"))
  .map((Class) => ({
    name: Class.name,
    templates: Object.values(Class.PARTS).flatMap(({ template }) => withPartials(nameOf(template))),
    handlers: lineage(Class).flatMap((each) =>
      Object.hasOwn(each, "DEFAULT_OPTIONS") ? Object.keys(each.DEFAULT_OPTIONS.actions ?? {}) : [],
    ),
    // The mixin gives the one to every application, and Foundry the other.
    shared: ["step", "tab"],
  }));

const cards = exported
  // An abstract card has no type.
  .filter((Class) => ownStatic(Class, "TEMPLATE") && Class.metadata)
  .map((Class) => ({
    name: Class.name,
    templates: ["TEMPLATE", "SIDE_TEMPLATE", "FOLD_TEMPLATE", "OFFER_TEMPLATE"]
      .map((name) => ownStatic(Class, name))
      .concat("templates/core/chat/card.hbs", "templates/core/chat/exchange.hbs")
      .filter(Boolean)
      .flatMap((path) => withPartials(nameOf(path))),
    handlers: Object.keys(Class.ACTIONS),
    // "show" is the card element's own.
    shared: [...Object.keys(FRAME_ACTIONS), "show"],
  }));

/** The buttons that a card's context hands to the frame, which no template names. */
const contextButtons = listFiles("src")
  .filter((file) => /chat\/.*\.ts$/.test(file))
  .flatMap((file) => matches(fs.readFileSync(`src/${file}`, "utf8"), /action: "(\w+)",\s*label:/g));

describe("actions", () => {
  test("every type of card, and the sheets and dialogs, are looked at", () => {
    expect(cards).toHaveLength(Object.keys(readJson("system.json").documentTypes.ChatMessage).length);
    expect(applications.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["ActionCharacterSheet", "TaskRollDialog", "DoublesRequestDialog", "Toolbar"]),
    );
  });

  test.each([...applications, ...cards])("each button of $name has a handler", ({ templates, handlers, shared }) => {
    const known = [...handlers, ...shared];
    expect(templates.flatMap(actionsIn).filter((action) => !known.includes(action))).toEqual([]);
  });

  test("each handler has a button", () => {
    const classes = [...applications, ...cards];
    const hasButton = (action) =>
      classes.some(
        ({ handlers, templates }) => handlers.includes(action) && templates.flatMap(actionsIn).includes(action),
      );
    const unused = classes.flatMap(({ handlers }) => handlers).filter((action) => !hasButton(action));
    expect([...new Set(unused)].sort()).toEqual([...new Set(contextButtons)].sort());
  });

  test("only the card's frame takes an action's name from its context", () => {
    expect(NAMES.filter((name) => /data-action="[^"]*{{/.test(textOf(name)))).toEqual(["core/chat/more"]);
  });
});

/** The expressions that name a text in a template's calls of `localize` and `tercet-format`. */
function textsIn(name) {
  const calls = [];
  const visitor = new Handlebars.Visitor();
  for (const type of ["MustacheStatement", "SubExpression"]) {
    visitor[type] = function (node) {
      const helper = node.path.original;
      if (helper === "localize" || helper === "tercet-format") calls.push({ helper, node });
      Handlebars.Visitor.prototype[type].call(this, node);
    };
  }
  visitor.accept(Handlebars.parse(textOf(name)));
  return calls.flatMap(({ helper, node: { params, hash } }) => {
    const choices = params[0].path?.original === "ifThen" ? params[0].params.slice(1) : [params[0]];
    const given = hash?.pairs.map(({ key }) => key) ?? [];
    return choices.map(({ type, value }) => ({ helper, given, key: type === "StringLiteral" ? value : "(computed)" }));
  });
}

describe("texts", () => {
  const english = readJson("lang/en.json");
  const lookUp = (key) => key.split(".").reduce((tree, part) => tree?.[part], english);
  const texts = NAMES.flatMap((name) => textsIn(name).map((text) => ({ ...text, name })));

  test("each key in a template is spelt out, and is in the English", () => {
    expect(texts.length).toBeGreaterThan(200);
    expect(texts.filter(({ key }) => typeof lookUp(key) !== "string")).toEqual([]);
  });

  test("each placeholder is given a value", () => {
    const lacksOne = ({ key, given }) => matches(lookUp(key), /{(\w+)}/g).some((word) => !given.includes(word));
    expect(texts.filter(lacksOne)).toEqual([]);
  });

  test("a text that has a singular goes through the helper that knows of it", () => {
    expect(texts.filter(({ key, helper }) => lookUp(`${key}One`) && helper !== "tercet-format")).toEqual([]);
  });
});
