// The ESLint rule that keeps imports in src/ pointing one way: rule set → kit → platform, and rule set → rules.
import fs from "node:fs";
import path from "node:path";

const SHARED_LAYERS = ["rules", "platform", "kit"];

/**
 * Says why one file may not import another, or nothing if it may. Every folder of src/ that is not a shared layer is a
 * rule set, so a new one needs no edit here.
 * @param {string[]} from The importer's path within src/, as segments.
 * @param {string[]} to The imported path within src/, as segments.
 * @returns {string | undefined}
 */
function objection(from, to) {
  const [importer = "", target = ""] = [from[0], to[0]];
  if (target === "..") return "src/ imports nothing from outside itself.";
  if (from.length === 1 || importer === target) return undefined;
  if (importer === "rules") return "The rules import nothing from outside src/rules/.";
  if (importer === "platform") return "The platform imports no other layer.";
  if (target === "platform") return undefined;
  if (importer !== "kit") {
    return SHARED_LAYERS.includes(target) ? undefined : "A rule set imports only the kit, the platform and the rules.";
  }
  // The index is not shared: it holds every rule set.
  const isSharedRule = target === "rules" && to.length === 2 && !/^index\b/.test(to[1] ?? "");
  return isSharedRule ? undefined : "The kit imports only the platform and the shared files at the top of src/rules/.";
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

    /**
     * @param {import("eslint").Rule.Node} node
     * @param {boolean} typesOnly
     */
    function check(node, typesOnly) {
      const specifier = "source" in node && node.source?.type === "Literal" ? node.source.value : undefined;
      if (typeof specifier !== "string") return;
      const from = segments(context.filename);
      let message;
      if (specifier.startsWith(".")) {
        message = objection(from, segments(fileOf(path.resolve(path.dirname(context.filename), specifier))));
      } else if (from[0] === "rules") {
        message = "The rules import nothing from outside src/rules/.";
      } else if (!typesOnly) {
        message = "The system has no runtime dependency: from a package, use `import type`.";
      }
      if (message) context.report({ node, message });
    }

    /** @param {import("eslint").Rule.Node & { importKind?: string, exportKind?: string }} node */
    const statement = (node) =>
      check(node, (node.importKind ?? node.exportKind) === "type" || context.filename.endsWith(".d.ts"));

    return {
      "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration": statement,
      TSImportType: (/** @type {import("eslint").Rule.Node} */ node) => check(node, true),
    };
  },
};
