// What every command in this folder shares. Only Node's own modules, since this loads before anything is installed.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = path.resolve(fileURLToPath(import.meta.url), "../..");
export const TSC = path.join(ROOT, "node_modules/typescript/bin/tsc");

/** A failure that the user can put right, so it is printed without a stack. */
export class Refusal extends Error {}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const codeOf = (error) => (error instanceof Error && "code" in error ? String(error.code) : "");

/**
 * Runs `main` if the module is the script that Node was started with, so that tests can import the same file.
 * @param {ImportMeta} meta
 * @param {(args: string[]) => unknown} main
 */
export async function command(meta, main) {
  const script = process.argv[1];
  if (!script || !fs.existsSync(script) || fs.realpathSync(script) !== fileURLToPath(meta.url)) return;
  try {
    await main(process.argv.slice(2));
  } catch (error) {
    const expected = error instanceof Refusal || codeOf(error).startsWith("ERR_PARSE_ARGS");
    console.error(expected ? messageOf(error) : error);
    process.exitCode = 1;
  }
}

/**
 * Resolves a path from the command line against the folder where it was typed: npm runs scripts from the project root.
 * @param {string} typed
 */
export function userPath(typed) {
  const { INIT_CWD, npm_lifecycle_script: script = "" } = process.env;
  const startedByNpm = script.includes(`tools/${path.basename(process.argv[1] ?? "")}`);
  return path.resolve((startedByNpm && INIT_CWD) || ".", typed);
}

/** @param {string} file */
export function readJson(file) {
  try {
    return JSON.parse(fs.readFileSync(file, "utf8"));
  } catch (error) {
    throw new Refusal(`Cannot read ${file}: ${messageOf(error)}`);
  }
}

/**
 * @param {string} file
 * @param {unknown} value
 */
export function writeJson(file, value) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);
}

/**
 * Every file under a folder, sorted, relative to it and with forward slashes. A missing folder has none.
 * @param {string} dir
 */
export function listFiles(dir) {
  if (!fs.existsSync(dir)) return [];
  return fs
    .readdirSync(dir, { recursive: true, encoding: "utf8" })
    .filter((file) => fs.statSync(path.join(dir, file)).isFile())
    .map((file) => file.replaceAll(path.sep, "/"))
    .sort();
}
