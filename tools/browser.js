// Finds a Chromium for the browser tests, and installs one if there is none.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { Refusal, ROOT } from "./command.js";

// The headless shell has no browser window to build for each user, so the tests run faster on it.
const SHELLS = ["chromium-headless-shell", "chrome-headless-shell"];
const FULL_BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

const FASTER = `The browser tests run faster on Chromium's headless shell. To get it, do one of these:
  npx playwright install --only-shell chromium
  sudo apt-get install chromium-headless-shell`;

const ADVICE = `The browser tests need Chromium, and none could be found or installed. Do one of these:
  npx playwright install --with-deps chromium
  sudo apt-get install chromium
  set CHROMIUM to the path of a Chrome or Chromium that you have`;

/** @param {string} file */
function isExecutable(file) {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {NodeJS.ProcessEnv} env
 */
function onPath(name, env) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.resolve(folder, file)).find(isExecutable);
}

/** Those of Playwright's two downloads that are there. It tells where the full browser goes; the shell goes beside it. */
async function findDownloads() {
  const { chromium } = await import("@playwright/test");
  const full = chromium.executablePath();
  const [, cache, revision] = /^(.*)chromium-(\d+)/.exec(full) ?? [];
  const folder = `${cache}chromium_headless_shell-${revision}`;
  const builds = fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => path.join(folder, name)) : [];
  return {
    shell: onPath("chrome-headless-shell", { PATH: builds.join(path.delimiter) }),
    full: [full].find(isExecutable),
  };
}

/**
 * The browser that CHROMIUM names, else a headless shell, else a full browser. One on PATH comes before a download.
 * @returns {Promise<string | undefined>}
 */
export async function findBrowser(env = process.env, downloads = findDownloads) {
  if (env.CHROMIUM) {
    const configured = isExecutable(env.CHROMIUM) ? path.resolve(env.CHROMIUM) : onPath(env.CHROMIUM, env);
    if (!configured) throw new Refusal(`CHROMIUM is set to "${env.CHROMIUM}", which is not a program.`);
    return configured;
  }
  const firstOnPath = (/** @type {string[]} */ names) => names.map((name) => onPath(name, env)).find(Boolean);
  const { shell, full } = await downloads();
  return firstOnPath(SHELLS) ?? shell ?? firstOnPath(FULL_BROWSERS) ?? full;
}

/** @param {string[]} words */
const succeeds = ([program = "", ...args]) => spawnSync(program, args, { stdio: "inherit" }).status === 0;

/**
 * Returns a browser that starts, trying Playwright's download and then Debian's package if there is none.
 * @param {{ env?: NodeJS.ProcessEnv, find?: typeof findBrowser, run?: typeof succeeds, print?: typeof console.log }} [host]
 */
export async function ensureBrowser({
  env = process.env,
  find = findBrowser,
  run = succeeds,
  print = console.log,
} = {}) {
  const working = async () => {
    const browser = await find(env);
    // Playwright's download can lack system libraries. On Windows, --version would open a window.
    return browser && (process.platform === "win32" || run([browser, "--version"])) ? browser : undefined;
  };
  const download = () => {
    const playwright = path.join(ROOT, "node_modules/@playwright/test/cli.js");
    return run([process.execPath, playwright, "install", "--only-shell", "chromium"]);
  };
  const debian = () => {
    if (!onPath("apt-get", env)) return false;
    // With -n, sudo fails instead of waiting for a password.
    const apt = [
      ...(process.getuid?.() === 0 ? [] : ["sudo", "-n"]),
      "env",
      "DEBIAN_FRONTEND=noninteractive",
      "apt-get",
    ];
    run([...apt, "update"]);
    const install = [...apt, "install", "-y", "--no-install-recommends", "chromium"];
    // Older releases have no headless shell.
    return run([...install, "chromium-headless-shell"]) || run(install);
  };

  let browser = await working();
  if (!browser && env.CHROMIUM) throw new Refusal(`CHROMIUM is set to "${env.CHROMIUM}", which does not start.`);
  if (!browser && download()) browser = await working();
  if (!browser && debian()) browser = await working();
  if (!browser) throw new Refusal(ADVICE);
  if (!env.CHROMIUM && !SHELLS.includes(path.basename(browser, ".exe"))) print(FASTER);
  return browser;
}
