// A parser for ESLint. `import-x/no-cycle` passes over `import type`, so this makes every import look like a value's.
import tseslint from "typescript-eslint";

/** @typedef {{ importKind?: string, exportKind?: string, specifiers?: Statement[] }} Statement */

/** @param {Statement} node */
function asValue(node) {
  if (node.importKind) node.importKind = "value";
  if (node.exportKind) node.exportKind = "value";
  node.specifiers?.forEach(asValue);
}

export const typesAsValues = {
  meta: { name: "types-as-values" },
  /** @param {Parameters<typeof tseslint.parser.parseForESLint>} args */
  parseForESLint(...args) {
    const parsed = tseslint.parser.parseForESLint(...args);
    /** @type {{ body: Statement[] }} */ (parsed.ast).body.forEach(asValue);
    return parsed;
  },
};
