import { defineConfig, type Rolldown } from "vite";

// Foundry saves a Roll's class name in its message, and names an application's hooks after its class.
const keepNames = { class: true, function: false };

// Built apart: a shared chunk would export every internal that the system uses beside the library's own names.
const SYSTEM = { tercet: "src/tercet.ts", styles: "styles/tercet.css" };
const RULES = { rules: "src/rules/index.ts" };

/** One of our own files that the styles refer to keeps its path, so that it ships once. */
function assetFileNames({ names: [name = ""], originalFileNames: [original] }: Rolldown.PreRenderedAsset): string {
  if (name.endsWith(".css")) return "tercet.css";
  if (name.endsWith(".woff2")) return "assets/fonts/[name][extname]";
  return original ?? "assets/[name][extname]";
}

export default defineConfig(({ mode }) => ({
  base: "./",
  publicDir: false,
  build: {
    target: "es2023",
    // Lowering light-dark() or nesting would only add bytes: Foundry needs a browser that has them.
    cssTarget: "esnext",
    sourcemap: true,
    license: mode !== "rules" && { fileName: "THIRD-PARTY-LICENSES.md" },
    modulePreload: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Not library mode, which leaves the whitespace in ES modules.
    rolldownOptions: {
      input: mode === "rules" ? RULES : SYSTEM,
      preserveEntrySignatures: "strict",
      output: {
        entryFileNames: "[name].js",
        assetFileNames,
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } },
      },
    },
  },
}));
