import { expect, test } from "vitest";
import { run } from "./support.js";

test.each([
  ["no address", "", /licensed Foundry[^]*scratch world[^]*FOUNDRY_URL=/],
  ["an address that is not one", "my server", /must start with http.*"my server"/],
])("npm run test:foundry, given %s, says what is needed and fails", (_, FOUNDRY_URL, message) => {
  const { status, stderr } = run("test-foundry.js", [], { env: { ...process.env, FOUNDRY_URL } });
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});
