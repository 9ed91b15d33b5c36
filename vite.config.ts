import { defineConfig } from "vite";

// Foundry saves a Roll's class name in its message, and names an application's hooks after its class.
const keepNames = { class: true, function: false };

export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
    target: "es2023",
    // Lowering light-dark() or nesting would only add bytes: Foundry needs a browser that has them.
    cssTarget: "esnext",
    sourcemap: true,
    modulePreload: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Not library mode, which leaves the whitespace in ES modules.
    rolldownOptions: {
      input: { tercet: "src/tercet.ts", rules: "src/rules/index.ts", styles: "styles/tercet.css" },
      // Lets rules.js export the internals that tercet.js uses, which would otherwise become a third chunk.
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: "[name].js",
        // A file that the styles refer to keeps its path, so that it ships once.
        assetFileNames: ({ names, originalFileNames }) =>
          names[0]?.endsWith(".css") ? "tercet.css" : (originalFileNames[0] ?? "assets/[name][extname]"),
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } },
      },
    },
  },
});
