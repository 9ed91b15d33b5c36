// npm run foundry: builds, and installs the system into Foundry's user data folder.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { build } from "./build.js";
import { command, messageOf, Refusal, ROOT, userPath } from "./command.js";
import { ensureDependencies } from "./install.js";
import { assertReplaceable, readManifest } from "./manifest.js";

const HINT = "Name Foundry's user data folder, the parent of Data/: `npm run foundry -- DIR`, or set FOUNDRY_DATA.";

/**
 * Foundry's user data folder: the argument, else FOUNDRY_DATA, else the platform's default.
 * @param {string | undefined} argument
 * @param {{ env?: NodeJS.ProcessEnv, platform?: string, home?: string }} [host]
 */
export function dataFolder(argument, { env = process.env, platform = process.platform, home = os.homedir() } = {}) {
  const named = argument || env.FOUNDRY_DATA;
  if (named) return userPath(named);
  if (platform === "win32") return path.join(env.LOCALAPPDATA || path.join(home, "AppData/Local"), "FoundryVTT");
  if (platform === "darwin") return path.join(home, "Library/Application Support/FoundryVTT");
  return path.join(env.XDG_DATA_HOME || path.join(home, ".local/share"), "FoundryVTT");
}

/**
 * The folder that the system may be installed in, with any link followed.
 * @param {string} data
 * @param {string} id
 */
function destination(data, id) {
  if (!fs.existsSync(data) || !fs.statSync(data).isDirectory())
    throw new Refusal(`There is no folder ${data}. ${HINT}`);
  const names = fs.readdirSync(data);
  // An empty folder is one that Foundry has yet to fill.
  if (names.length > 0 && !names.includes("Data")) throw new Refusal(`${data} has no Data folder. ${HINT}`);
  const target = path.join(data, "Data/systems", id);
  assertReplaceable(target, id);
  if (fs.existsSync(target)) return fs.realpathSync(target);
  if (fs.lstatSync(target, { throwIfNoEntry: false }))
    throw new Refusal(`Will not overwrite ${target}: a broken link.`);
  return target;
}

/**
 * @param {string} system A built system.
 * @param {string} data Foundry's user data folder.
 * @returns {string} Where the system is installed.
 */
export function installSystem(system, data) {
  const target = destination(data, readManifest(system).id);
  if (target === fs.realpathSync(system)) return target;
  fs.mkdirSync(path.dirname(target), { recursive: true });
  // Copy first and then swap, so that a copy that fails leaves the installed version whole.
  const staging = fs.mkdtempSync(path.join(path.dirname(target), ".installing-"));
  const [fresh, old] = [path.join(staging, "new"), path.join(staging, "old")];
  try {
    fs.cpSync(system, fresh, { recursive: true });
    if (fs.existsSync(target)) fs.renameSync(target, old);
    fs.renameSync(fresh, target);
  } catch (error) {
    if (fs.existsSync(old)) fs.renameSync(old, target);
    throw new Refusal(`Could not install into ${target}; if Foundry is running, stop it first. ${messageOf(error)}`);
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
  return target;
}

await command(import.meta, async (args) => {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length > 1) throw new Refusal(`Expected one folder; quote a path that has spaces. ${HINT}`);
  const data = dataFolder(positionals[0]);
  // Refuse before the slow steps.
  destination(data, readManifest(ROOT).id);
  ensureDependencies();
  console.log(`Installed ${installSystem(await build(), data)}\nRestart Foundry to load it.`);
});
