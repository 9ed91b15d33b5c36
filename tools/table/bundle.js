import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const HERE = path.dirname(fileURLToPath(import.meta.url));
const CACHE = path.join(HERE, "../../.cache/table");
const DAY = 24 * 60 * 60 * 1000;

/**
 * Handlebars compiles faster when it finds no `source-map` package, which serves only to map precompiled templates.
 * @type {import("vite").Plugin}
 */
const WITHOUT_SOURCE_MAPS = {
  name: "without-source-maps",
  enforce: "pre",
  resolveId: (id) => (id === "source-map" ? "\0source-map" : undefined),
  load: (id) => (id === "\0source-map" ? "export {};" : undefined),
};

/** @type {Promise<string> | undefined} */
let built;

/** Builds the Table's server and client, unless these sources are already built, and gives their folder. */
export function bundle() {
  return (built ??= buildOnce());
}

/** @param {string} folder */
function filesIn(folder) {
  return fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .sort()
    .map((name) => path.join(folder, name));
}

async function buildOnce() {
  const stamps = filesIn(HERE).map((file) => `${file}:${fs.statSync(file).mtimeMs}`);
  const target = path.join(CACHE, createHash("sha1").update(stamps.join()).digest("hex").slice(0, 16));
  if (fs.existsSync(target)) return target;

  fs.mkdirSync(CACHE, { recursive: true });
  removeOldBuilds();
  // Built aside and renamed, so that another process sees all of a build or none of it.
  const draft = fs.mkdtempSync(path.join(CACHE, "draft-"));
  try {
    await buildInto(draft);
    fs.renameSync(draft, target);
  } catch (error) {
    fs.rmSync(draft, { recursive: true, force: true });
    if (!fs.existsSync(target)) throw error;
  }
  return target;
}

function removeOldBuilds() {
  for (const name of fs.readdirSync(CACHE)) {
    const folder = path.join(CACHE, name);
    const stats = fs.statSync(folder, { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > DAY) fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** @param {string} outDir */
async function buildInto(outDir) {
  const { build } = await import("vite");
  /** @type {import("vite").InlineConfig} */
  const config = { configFile: false, root: HERE, logLevel: "error", publicDir: false };
  const common = { outDir, emptyOutDir: false, minify: false, target: "es2023" };
  await build({
    ...config,
    build: { ...common, ssr: "server/main.ts", rolldownOptions: { output: { entryFileNames: "server.mjs" } } },
  });
  await build({
    ...config,
    plugins: [WITHOUT_SOURCE_MAPS],
    build: {
      ...common,
      lib: { entry: "client/main.ts", formats: ["es"], fileName: () => "client.js" },
      // Hook names are made from class names.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  const sheets = filesIn(path.join(HERE, "client/styles")).map((file) => fs.readFileSync(file, "utf8"));
  fs.writeFileSync(path.join(outDir, "client.css"), sheets.join("\n"));
}
