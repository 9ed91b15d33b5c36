// The ESLint rule that keeps imports in src/ pointing one way: rule set → kit → platform, and rule set → rules.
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
  if (importer === "kit") {
    // An import without an extension may name a folder, and the index holds every rule set.
    const isSharedRule = target === "rules" && to.length === 2 && /^(?!index\.).+\.[jt]s$/.test(to[1] ?? "");
    return isSharedRule
      ? undefined
      : "The kit knows no rule set: it imports only the platform and, by file name, the shared files in src/rules/.";
  }
  if (!SHARED_LAYERS.includes(target)) return "A rule set imports only itself, the kit, the platform and the rules.";
  const isForeignRule = target === "rules" && to.length > 2 && to[1] !== importer;
  return isForeignRule ? "A rule set does not import the rules of another." : undefined;
}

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
      if (specifier.startsWith(".")) {
        message = objection(from, segments(path.resolve(path.dirname(context.filename), specifier)));
      } else if (from[0] === "rules") {
        message = "The rules import nothing from outside src/rules/.";
      } else if (!("importKind" in node && node.importKind === "type") && !context.filename.endsWith(".d.ts")) {
        message = "The system has no runtime dependency: from a package, use `import type`.";
      }
      if (message) context.report({ node, message });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: (/** @type {import("eslint").Rule.Node} */ node) =>
        check(Object.assign(Object.create(node), { importKind: "type" })),
    };
  },
};
