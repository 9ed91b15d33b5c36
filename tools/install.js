// Installs the project's dependencies when one is missing or is not the version in the lockfile.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { readJson, Refusal, ROOT } from "./command.js";

/**
 * @param {string} root
 * @returns {string[]} The direct dependencies that need installing.
 */
export function staleDependencies(root) {
  const locked = readJson(path.join(root, "package-lock.json")).packages;
  // npm writes this last, so it is absent after an interrupted install.
  const record = path.join(root, "node_modules/.package-lock.json");
  const installed = fs.existsSync(record) ? readJson(record).packages : {};
  return Object.keys(readJson(path.join(root, "package.json")).devDependencies).filter((name) => {
    const key = `node_modules/${name}`;
    return !fs.existsSync(path.join(root, key)) || installed[key]?.version !== locked[key]?.version;
  });
}

export function ensureDependencies() {
  if (staleDependencies(ROOT).length === 0) return;
  console.log("Installing dependencies…");
  // No dependency needs its install script, and our own `prepare` would only repeat the caller's build.
  const install = "npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error";
  const { status } = spawnSync(install, { cwd: ROOT, stdio: "inherit", shell: true });
  if (status !== 0) throw new Refusal(`Could not install the dependencies: \`${install}\` failed.`);
}
