import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { ensureBrowser, findBrowser } from "../../tools/browser.js";
import { ROOT } from "../../tools/command.js";
import { staleDependencies } from "../../tools/install.js";
import { playwright, runStages, sideBySide, vitest } from "../../tools/test.js";
import { folder } from "./support.js";

describe("the totals of npm test", () => {
  async function totals(...runs) {
    const lines = [];
    const stages = runs.map((run, index) => [`Stage ${index}`, run]);
    return [await runStages(stages, (line) => lines.push(line)), lines.at(-1)];
  }

  /** Options that point a test runner at a project of these files. */
  function suite(files) {
    const cwd = folder({ "package.json": { type: "module" }, ...files });
    fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(cwd, "node_modules"), "junction");
    return { cwd, stdio: "ignore" };
  }

  const tests = (runner) => `
    import { expect, test } from "${runner}";
    for (const n of [1, 2, 3, 4, 5]) test("number " + n, () => expect(n).toBeLessThan(4));
    test.skip("skipped", () => {});`;

  test("count no passes for a clean check", async () => {
    const [check, runner] = [() => ({ ok: true }), () => ({ ok: true, passed: 2, failed: 0 })];
    expect(await totals(check, runner)).toEqual([true, "2 passed, 0 failed"]);
  });

  test("count a stage that fails or throws as one failure, and go on", async () => {
    const stages = [() => ({ ok: false }), () => Promise.reject(new Error("gone")), () => ({ ok: true, passed: 1 })];
    expect(await totals(...stages)).toEqual([false, "1 passed, 2 failed"]);
  });

  test("count checks that run side by side, and keep each one's output under its name", async () => {
    const script = path.join(
      folder({ "check.js": `console.log(process.argv[2]); process.exit(+process.argv[3]);` }),
      "check.js",
    );
    const lines = [];
    const print = (text) => lines.push(text.trim());
    const checks = [
      ["A", script, "clean", "0"],
      ["B", script, "faulty", "1"],
      ["C", script, "clean too", "0"],
    ];
    expect(await runStages(sideBySide(checks, print), print)).toBe(false);
    expect(lines).toEqual([
      "== A",
      "clean",
      "== B",
      "faulty",
      "== C",
      "clean too",
      "See above: B",
      "0 passed, 1 failed",
    ]);
  });

  test("sum the reports of both runners", async () => {
    const unit = () => vitest(suite({ "a.test.js": tests("vitest") }));
    const browser = () => playwright(suite({ "a.spec.js": tests("@playwright/test") }));
    expect(await totals(unit, browser)).toEqual([false, "6 passed, 4 failed"]);
  });

  test("count a test file that does not load", async () => {
    const unit = () => vitest(suite({ "a.test.js": `import "./missing.js";` }));
    expect(await totals(unit)).toEqual([false, "0 passed, 1 failed"]);
  });
});

describe("dependencies", () => {
  const lock = (a, b) => ({ packages: { "node_modules/a": { version: a }, "node_modules/b": { version: b } } });
  const declared = { "package.json": { devDependencies: { a: "1", b: "2" } }, "package-lock.json": lock("1", "2") };
  const present = { "node_modules/a/index.js": "", "node_modules/b/index.js": "" };

  test.each([
    ["a fresh clone", {}, ["a", "b"]],
    ["an interrupted install", present, ["a", "b"]],
    ["an older install", { ...present, "node_modules/.package-lock.json": lock("1", "1") }, ["b"]],
    ["a complete install", { ...present, "node_modules/.package-lock.json": lock("1", "2") }, []],
  ])("in %s", (_, files, stale) => {
    expect(staleDependencies(folder({ ...declared, ...files }))).toEqual(stale);
  });
});

describe.skipIf(process.platform === "win32")("the browser", () => {
  function programs(...names) {
    const dir = folder();
    for (const name of names) fs.writeFileSync(path.join(dir, name), "", { mode: 0o755 });
    return dir;
  }

  test("is the one that CHROMIUM names, else one on PATH", async () => {
    const PATH = programs("google-chrome", "mine");
    expect(await findBrowser({ PATH }, async () => ({}))).toBe(path.join(PATH, "google-chrome"));
    expect(await findBrowser({ PATH, CHROMIUM: "mine" })).toBe(path.join(PATH, "mine"));
    expect(await findBrowser({ CHROMIUM: path.join(PATH, "mine") })).toBe(path.join(PATH, "mine"));
    await expect(findBrowser({ PATH, CHROMIUM: "absent" })).rejects.toThrow(`CHROMIUM is set to "absent"`);
  });

  test("is a headless shell, on PATH or downloaded, before any full browser", async () => {
    const downloads = async () => ({ shell: "downloaded shell", full: "downloaded browser" });
    const PATH = programs("chromium", "chromium-headless-shell");
    expect(await findBrowser({ PATH }, downloads)).toBe(path.join(PATH, "chromium-headless-shell"));
    expect(await findBrowser({ PATH: programs("chromium") }, downloads)).toBe("downloaded shell");
  });

  /** A machine with apt-get, where only the sources in `gives` yield a browser, and only those in `starts` work. */
  function machine({ gives, starts = gives, installed }) {
    const tried = [];
    const run = (words) => {
      if (words.includes("--version")) return starts.includes(words[0]);
      if (!words.includes("install")) return true;
      const source = words.includes("apt-get") ? "debian" : "download";
      tried.push(source);
      if (gives.includes(source)) installed = source;
      return gives.includes(source);
    };
    return { tried, env: { PATH: programs("apt-get") }, find: async () => installed, run, print: () => {} };
  }

  test.each([
    [{ installed: "own", gives: ["own"] }, "own", []],
    [{ gives: ["download", "debian"] }, "download", ["download"]],
    [{ gives: ["debian"] }, "debian", ["download", "debian"]],
    [{ gives: ["download", "debian"], starts: ["debian"] }, "debian", ["download", "debian"]],
  ])("on %j is %s", async (facts, browser, tried) => {
    const host = machine(facts);
    expect(await ensureBrowser(host)).toBe(browser);
    expect(host.tried).toEqual(tried);
  });

  test("when none can be had, the error says what to install", async () => {
    await expect(ensureBrowser(machine({ gives: [] }))).rejects.toThrow("apt-get install chromium");
  });
});
