// npm test: runs every check, even after one fails, and ends with one line of totals.
// npm run test:all: the same, with every browser test on both generations, and long random games.
import { execFile, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { ensureBrowser } from "./browser.js";
import { command, listFiles, messageOf, readJson, ROOT, TSC } from "./command.js";
import { ensureDependencies } from "./install.js";

/**
 * @typedef {{ ok: boolean, passed?: number, failed?: number }} Outcome
 * @typedef {[name: string, run: () => Outcome | Promise<Outcome>]} Stage
 * @typedef {[name: string, script: string, ...args: string[]]} Check
 */

/** Matches a test's project, title and tags: everything on v14 that is not long, and on v13 what is tagged as differing there. */
const USUAL_TESTS = String.raw`^\s*v14 (?!.*@long\b)|@v13\b`;

const STEPS_IN_A_LONG_GAME = "1250";

/**
 * @param {string} script Relative to the project.
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {Outcome}
 */
function node(script, args, options) {
  const words = [path.resolve(ROOT, script), ...args];
  return { ok: spawnSync(process.execPath, words, { cwd: ROOT, stdio: "inherit", ...options }).status === 0 };
}

/**
 * Makes stages of checks that each keep one core busy. The first stage to run starts them all, as many at a time as
 * there are cores, and each prints its own output whole.
 * @param {Check[]} checks
 * @param {(text: string) => unknown} [print]
 * @returns {Stage[]}
 */
export function sideBySide(checks, print = (text) => process.stdout.write(text)) {
  /** @typedef {{ ok: boolean, output: string }} Finished */
  /** @type {((finished: Finished) => void)[]} */
  const finish = [];
  /** @type {Promise<Finished>[]} */
  const finished = checks.map(() => new Promise((resolve) => finish.push(resolve)));
  const waiting = [...checks.entries()];
  let idleCores = os.availableParallelism();

  function startMore() {
    for (const [index, [, script, ...args]] of waiting.splice(0, idleCores)) {
      idleCores--;
      const words = [path.resolve(ROOT, script), ...args];
      execFile(process.execPath, words, { cwd: ROOT, maxBuffer: Infinity }, (error, stdout, stderr) => {
        finish[index]?.({ ok: !error, output: stdout + stderr });
        idleCores++;
        startMore();
      });
    }
  }

  return checks.map(([name], index) => [
    name,
    async () => {
      startMore();
      const { ok, output } = await /** @type {Promise<Finished>} */ (finished[index]);
      print(output);
      return { ok };
    },
  ]);
}

/**
 * Lends a test runner a new file for its JSON report, so that an old report is never counted.
 * @param {(file: string) => Outcome} run
 */
function withReport(run) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "tercet-report-"));
  try {
    const file = path.join(dir, "report.json");
    return { ok: run(file).ok, report: readJson(file) };
  } finally {
    fs.rmSync(dir, { recursive: true });
  }
}

/** @param {import("node:child_process").SpawnSyncOptions} [options] */
export function vitest(options) {
  const args = ["run", "--reporter=default", "--reporter=json"];
  const { ok, report } = withReport((file) =>
    node("node_modules/vitest/vitest.mjs", [...args, `--outputFile.json=${file}`], options),
  );
  return { ok, passed: report.numPassedTests, failed: report.numFailedTests };
}

/**
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @param {string[]} [args]
 */
export function playwright({ env = process.env, ...options } = {}, args = []) {
  const { ok, report } = withReport((file) =>
    node("node_modules/@playwright/test/cli.js", ["test", "--reporter=list,json", ...args], {
      ...options,
      env: { ...env, PLAYWRIGHT_JSON_OUTPUT_FILE: file },
    }),
  );
  return { ok, passed: report.stats.expected, failed: report.stats.unexpected + report.stats.flaky };
}

/**
 * Only tests count as passes. A stage that fails or throws counts as one failure at least, so that the totals never
 * read as clean when, say, a test file could not be loaded.
 * @param {Stage[]} stages
 * @param {(line: string) => void} [print]
 * @returns {Promise<boolean>} Whether all passed.
 */
export async function runStages(stages, print = console.log) {
  const total = { passed: 0, failed: 0 };
  const broken = [];
  for (const [name, run] of stages) {
    print(`\n== ${name}`);
    /** @type {Outcome} */
    let outcome = { ok: false };
    try {
      outcome = await run();
    } catch (error) {
      print(messageOf(error));
    }
    const failed = Math.max(outcome.failed ?? 0, outcome.ok ? 0 : 1);
    total.passed += outcome.passed ?? 0;
    total.failed += failed;
    if (failed > 0) broken.push(name);
  }
  print(broken.length > 0 ? `\nSee above: ${broken.join(", ")}` : "");
  print(`${total.passed} passed, ${total.failed} failed`);
  return total.failed === 0;
}

/** @param {boolean} all */
async function browserTests(all) {
  const env = { ...process.env, CHROMIUM: await ensureBrowser() };
  return all
    ? playwright({ env: { STEPS: STEPS_IN_A_LONG_GAME, ...env } })
    : playwright({ env }, ["--grep", USUAL_TESTS]);
}

await command(import.meta, async (args) => {
  const { values } = parseArgs({ args, options: { all: { type: "boolean", default: false } } });
  const nested = listFiles(path.join(ROOT, "tools")).filter((file) => /(^|\/)tsconfig(\.\w+)?\.json$/.test(file));
  const projects = ["tsconfig.json", "tsconfig.tools.json", ...nested.map((file) => `tools/${file}`)];
  const ok = await runStages([
    ["Dependencies", () => (ensureDependencies(), { ok: true })],
    ...sideBySide([
      ["ESLint", "node_modules/eslint/bin/eslint.js", "--max-warnings=0", "."],
      ...projects.map((project) => /** @type {Check} */ ([`Types (${project})`, TSC, "-p", project])),
      ["Prettier", "node_modules/prettier/bin/prettier.cjs", "--check", "."],
    ]),
    ["Build", () => node("tools/build.js", [])],
    ["Vitest", () => vitest()],
    ["Playwright", () => browserTests(values.all)],
  ]);
  if (!ok) process.exitCode = 1;
});
