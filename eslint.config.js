import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";
import { importDirection } from "./tools/import-direction.js";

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
    plugins: { tercet: { rules: { "import-direction": importDirection } } },
    rules: { "tercet/import-direction": ["error", { root: import.meta.dirname }] },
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
