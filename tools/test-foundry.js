// npm run test:foundry: plays the flows in tests/foundry against the install at FOUNDRY_URL.
import { spawnSync } from "node:child_process";
import path from "node:path";
import { ensureBrowser } from "./browser.js";
import { command, messageOf, Refusal, ROOT } from "./command.js";
import { ensureDependencies } from "./install.js";

const NEEDED = `npm run test:foundry needs your own licensed Foundry VTT, v13 or v14:
  1. Install Tercet into it:  npm run foundry
  2. Create an empty scratch world of Tercet, launch it, and log out.
  3. FOUNDRY_URL=<its address> npm run test:foundry
Set FOUNDRY_USER and FOUNDRY_PASSWORD if the GM is not "Gamemaster" with no password. See docs/foundry.md.`;

await command(import.meta, async (args) => {
  const url = process.env.FOUNDRY_URL;
  if (!url) throw new Refusal(NEEDED);
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new Refusal(`FOUNDRY_URL must start with http:// or https://, but is "${url}".`);
  }
  await fetch(url, { redirect: "manual" }).catch((error) => {
    throw new Refusal(`Nothing answers at ${url} (${messageOf(error.cause ?? error)}).\n${NEEDED}`);
  });
  ensureDependencies();
  const words = [path.join(ROOT, "node_modules/@playwright/test/cli.js"), "test", "-c", "tests/foundry", ...args];
  const env = { ...process.env, CHROMIUM: await ensureBrowser() };
  process.exitCode = spawnSync(process.execPath, words, { cwd: ROOT, stdio: "inherit", env }).status ?? 1;
});
