// The ESLint rule that keeps imports in src/ pointing one way. See docs/architecture.md.
import fs from "node:fs";
import path from "node:path";

/** The layers of a rule set, lowest first. Its other top-level files, such as its index, may import them all. */
const RULE_SET_LAYERS = ["config", "settings", "dice", "data", "features", "chat", "applications"];

/** @param {string[]} segments A path within src/rulesets/<id>/. */
function heightOf([first = ""]) {
  const index = RULE_SET_LAYERS.indexOf(path.parse(first).name);
  return index < 0 ? RULE_SET_LAYERS.length : index;
}

/**
 * @param {string[]} from
 * @param {string[]} to
 */
function objectionAmongRuleSets([, importer, ...from], [, target, ...to]) {
  if (importer !== target) return "A rule set imports no other. What two of them need belongs in the core.";
  if (heightOf(to) <= heightOf(from)) return undefined;
  return `Inside a rule set, imports run ${RULE_SET_LAYERS.toReversed().join(" → ")}.`;
}

/**
 * Says why one file may not import another, or nothing if it may.
 * @param {string[]} from The importer's path within src/, as segments.
 * @param {string[]} to The imported path within src/, as segments.
 * @returns {string | undefined}
 */
function objection(from, to) {
  const [importer = "", target = ""] = [from[0], to[0]];
  if (target === "..") return "src/ imports nothing from outside itself.";
  if (from.length === 1) return undefined;
  if (importer === "rulesets" && target === "rulesets") return objectionAmongRuleSets(from, to);
  if (importer === target) return undefined;
  if (importer === "rules") return "The rules import nothing from outside src/rules/.";
  if (importer === "foundry") return "src/foundry/ imports no other layer.";
  if (target === "foundry") return undefined;
  if (importer === "rulesets") {
    return ["core", "rules"].includes(target) ? undefined : "A rule set imports only the core, foundry/ and the rules.";
  }
  // The index is not shared: it holds every rule set.
  const isSharedRule = target === "rules" && to.length === 2 && !/^index\b/.test(to[1] ?? "");
  return isSharedRule ? undefined : "The core imports only foundry/ and the shared files at the top of src/rules/.";
}

/** @param {string} target An import of a folder means its index. */
const fileOf = (target) =>
  fs.statSync(target, { throwIfNoEntry: false })?.isDirectory() ? path.join(target, "index") : target;

/** @type {import("eslint").Rule.RuleModule} */
export const importDirection = {
  meta: {
    type: "problem",
    schema: [{ type: "object", properties: { root: { type: "string" } }, required: ["root"] }],
  },
  create(context) {
    const src = path.join(context.options[0].root, "src");
    const segments = (/** @type {string} */ file) => path.relative(src, file).split(path.sep);

    /** @param {import("eslint").Rule.Node} node */
    function check(node) {
      const specifier = "source" in node && node.source?.type === "Literal" ? node.source.value : undefined;
      if (typeof specifier !== "string") return;
      const from = segments(context.filename);
      let message;
      // The English file is the source of the type of a translation key.
      if (specifier.endsWith("/lang/en.json") && from[0] === "foundry") return;
      if (specifier.startsWith(".")) {
        message = objection(from, segments(fileOf(path.resolve(path.dirname(context.filename), specifier))));
      } else if (from[0] === "rules") {
        message = "The rules import nothing from outside src/rules/.";
      }
      if (message) context.report({ node, message });
    }

    return { "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType": check };
  },
};
