import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import globals from "globals";
import tseslint from "typescript-eslint";
import { importDirection } from "./tools/import-direction.js";
import { typesAsValues } from "./tools/types-as-values.js";

const FOUNDRY_GLOBALS = [
  ...["foundry", "game", "ui", "canvas", "CONFIG", "CONST", "Hooks", "Handlebars", "Roll", "fromUuid", "fromUuidSync"],
  ...["ActiveEffect", "Actor", "ChatMessage", "Combat", "Combatant", "Folder", "Item", "JournalEntry"],
  ...["JournalEntryPage", "Macro", "RollTable", "Scene", "Setting", "TokenDocument", "User"],
];

export default defineConfig(
  globalIgnores(["dist", "release", "test-results", "playwright-report", ".table", ".cache"]),
  { linterOptions: { reportUnusedDisableDirectives: "error" } },
  js.configs.recommended,
  // Without type information, which would load the Foundry typings a second time after tsc.
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "prefer-const": "error",
      "no-var": "error",
      // A Playwright fixture that needs no other must still destructure its first parameter.
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
  {
    // Tests hand functions to the page, where the browser's and Foundry's globals exist.
    files: ["tests/**/*.js"],
    languageOptions: {
      globals: { ...globals.browser, ...Object.fromEntries(FOUNDRY_GLOBALS.map((name) => [name, "readonly"])) },
    },
  },
  {
    files: ["src/**/*.{js,ts}"],
    languageOptions: { parser: typesAsValues },
    plugins: { "import-x": importX, tercet: { rules: { "import-direction": importDirection } } },
    settings: {
      "import-x/extensions": [".ts"],
      "import-x/resolver-next": [createNodeResolver({ extensions: [".ts"] })],
    },
    rules: {
      "tercet/import-direction": ["error", { root: import.meta.dirname }],
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "no-nested-ternary": "error",
      // Foundry defines a property for each field of a schema. An interface of the model's name tells the compiler.
      "@typescript-eslint/no-unsafe-declaration-merging": "off",
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
      // The typings keep their hooks in a namespace.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    },
  },
  {
    // The rules are pure. No host globals are declared for them, so no-undef refuses all but the language's own.
    files: ["src/rules/**/*.ts"],
    rules: {
      "no-undef": "error",
      "no-restricted-globals": ["error", { name: "globalThis", message: "The rules use no host globals." }],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "The rules take the faces as arguments." },
      ],
    },
  },
);
