import base from "../../playwright.config.js";

export default {
  ...base,
  testDir: ".",
  testMatch: "take.js",
  projects: [{ name: "pictures", use: { generation: 14 } }],
};
