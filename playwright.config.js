import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/browser.js";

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
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
    },
  },
  projects: [
    { name: "v13", use: { generation: 13 }, grepInvert: /@once\b/ },
    { name: "v14", use: { generation: 14 } },
  ],
};

export default defineConfig(config);
