import base, { inFirefox } from "../../playwright.config.js";

const { FOUNDRY_URL: url, FOUNDRY_USER: name, FOUNDRY_PASSWORD: password } = process.env;
if (!url) throw new Error("FOUNDRY_URL is not set. Run npm run test:foundry to see what is needed.");

export default {
  ...base,
  testDir: ".",
  testMatch: "flows.spec.js",
  outputDir: "../../test-results/foundry",
  // The flows take turns in the one world.
  workers: 1,
  timeout: 300_000,
  projects: [
    {
      name: "FOUNDRY_URL",
      use: { install: { url, name, password }, viewport: { width: 1920, height: 1080 }, ...inFirefox },
    },
  ],
};
