// npm run build: writes the complete, installable system.
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { command, listFiles, messageOf, readJson, Refusal, ROOT, userPath } from "./command.js";
import { buildIcons } from "./icons.js";
import { ensureDependencies } from "./install.js";
import { assertComplete, assertReplaceable, readManifest } from "./manifest.js";

const COPIED = ["lang", "templates", "assets", "tours", "LICENSE", "README.md"];

/**
 * @param {string} root
 * @param {string} out
 */
async function bundle(root, out) {
  const vite = await import("vite");
  const configFile = path.join(ROOT, "vite.config.ts");
  try {
    for (const mode of ["system", "rules"]) {
      await vite.build({ root, configFile, mode, logLevel: "warn", build: { outDir: out, emptyOutDir: false } });
    }
  } catch (error) {
    throw new Refusal(messageOf(error));
  }
  const extra = listFiles(out).filter((file) => file.endsWith(".js") && !["tercet.js", "rules.js"].includes(file));
  if (extra.length > 0) throw new Refusal(`The script must be tercet.js and rules.js alone, but split off ${extra}.`);
}

/**
 * Each font's licence goes beside it. Its files are named after its package.
 * @param {string} out
 */
function copyFontLicences(out) {
  const folder = path.join(out, "assets/fonts");
  for (const file of fs.existsSync(folder) ? fs.readdirSync(folder) : []) {
    const [name] = file.split("-latin-");
    fs.copyFileSync(
      path.join(ROOT, `node_modules/@fontsource/${name}/LICENSE`),
      path.join(folder, `${name}-LICENSE.txt`),
    );
  }
}

/**
 * @param {{ root?: string, out?: string }} [options] The project, and the folder to replace with its build.
 * @returns {Promise<string>} The folder of the built system.
 */
export async function build({ root = ROOT, out = path.join(root, "dist") } = {}) {
  const manifest = readManifest(root);
  const { version } = readJson(path.join(root, "package.json"));
  if (manifest.version !== version) {
    throw new Refusal(`system.json has version ${manifest.version}, but package.json has ${version}.`);
  }
  if (out !== path.join(root, "dist")) assertReplaceable(out, manifest.id);
  fs.mkdirSync(out, { recursive: true });
  for (const name of fs.readdirSync(out)) fs.rmSync(path.join(out, name), { recursive: true });
  // The manifest goes first, so that a build that fails halfway leaves a folder the next one recognises.
  fs.copyFileSync(path.join(root, "system.json"), path.join(out, "system.json"));

  await bundle(root, out);
  for (const name of COPIED.filter((name) => fs.existsSync(path.join(root, name)))) {
    fs.cpSync(path.join(root, name), path.join(out, name), { recursive: true });
  }
  buildIcons(root, out);
  copyFontLicences(out);
  const { buildPacks } = await import("./packs.js");
  await buildPacks(root, out, manifest);
  assertComplete(manifest, listFiles(out));
  // Foundry would only log a language file that does not parse.
  for (const file of listFiles(out).filter((name) => name.startsWith("lang/"))) readJson(path.join(out, file));
  return out;
}

await command(import.meta, async (args) => {
  const { values } = parseArgs({ args, options: { out: { type: "string" } } });
  ensureDependencies();
  console.log(`Built ${await build({ out: values.out === undefined ? undefined : userPath(values.out) })}`);
});
