import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/browser.js";

/** This list replaces Playwright's own, so it repeats those that keep a full browser quiet and predictable. */
const DISABLED_FEATURES = [
  // Without these two, a page that loads a new document keeps its frame, and no idle process is started.
  "RenderDocument",
  "SpareRendererForSitePerProcess",
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "Translate",
];

/** With `FIREFOX=1`, the flows of tests/foundry can be played in the build that `npx playwright install firefox` fetches. */
export const inFirefox = process.env.FIREFOX && { browserName: /** @type {const} */ ("firefox"), launchOptions: {} };

/** @type {import("@playwright/test").PlaywrightTestConfig<{ generation: number }>} */
const config = {
  testDir: "tests",
  testMatch: "**/*.spec.js",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // These catch a hang and measure nothing: a busy machine must not fail a test.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1400, height: 900 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: await findBrowser(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--disable-gpu",
        // A page lives for a second or two, too short to repay the optimising compilers.
        "--js-flags=--no-maglev,--no-opt,--no-flush-bytecode",
        `--disable-features=${DISABLED_FEATURES.join()}`,
      ],
    },
  },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
    ...(inFirefox ? [{ name: "firefox", testMatch: "foundry/flows.spec.js", use: inFirefox }] : []),
  ],
};

export default defineConfig(config);
