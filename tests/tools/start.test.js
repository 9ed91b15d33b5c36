import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import path from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { build } from "../../tools/build.js";
import { ROOT } from "../../tools/command.js";
import { demoWorld } from "../../tools/demo.js";
import { USERS } from "../../tools/table/index.js";
import { actor, folder, id, item, MANIFEST, project, run } from "./support.js";

test.each([
  [["--port", "http"], `--port must be a whole number from 0 to 65535, not "http"`],
  [["--port", "65536"], "--port must be"],
  [["--lag=-1"], "--lag must be"],
  [["--generation", "12"], "--generation must be 13 or 14"],
  [["--data", path.join(ROOT, "LICENSE")], "--data must be a folder"],
  [["--system", path.join(ROOT, "docs")], "has no system.json"],
  [["--colour"], "Usage: npm start"],
])("npm start refuses %j", (args, message) => {
  expect(run("start.js", args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test("npm start names a busy port", async () => {
  const server = net.createServer().listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const { port } = server.address();
  const stderr = expect.stringContaining(`Port ${port} is in use`);
  expect(run("start.js", ["--port", String(port)])).toMatchObject({ status: 1, stderr });
});

test("npm start serves a given system at the URL that it prints, until it is stopped", async () => {
  const args = ["--port", "0", "--data", folder(), "--system", await build({ root: project() })];
  const child = spawn(process.execPath, [path.join(ROOT, "tools/start.js"), ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => child.kill("SIGKILL"));
  let url;
  for await (const line of createInterface(child.stdout)) if ((url = /http:\S+/.exec(line)?.[0])) break;

  const response = await fetch(new URL("/systems/tercet/system.json", url));
  expect(await response.json()).toMatchObject({ title: "Sample" });
  child.kill();
  await once(child, "exit");
  await expect(fetch(url)).rejects.toThrow();
});

test("in the demo world each player owns a character of each type", async () => {
  const types = { aCharacter: {}, bCharacter: {}, hero: {} };
  const root = project({
    "system.json": { ...MANIFEST, documentTypes: { ...MANIFEST.documentTypes, Actor: types } },
    "packs/heroes/1.yaml": actor("Cy", { type: "aCharacter", sort: 2 }),
    "packs/heroes/2.yaml": actor("Bo", { type: "aCharacter", sort: 2 }),
    "packs/heroes/3.yaml": actor("Zed", { type: "aCharacter", sort: 1 }),
    "packs/heroes/4.yaml": actor("Only", { type: "bCharacter", items: [item("Only", "Map")] }),
  });
  const { Actor: actors } = await demoWorld(await build({ root }));
  expect(actors.map(({ name, ownership }) => [name, ownership])).toEqual([
    ["Zed", { default: 0, [USERS.player1]: 3 }],
    ["Bo", { default: 0, [USERS.player2]: 3 }],
    ["Only", { default: 0, [USERS.player1]: 3 }],
    ["Only", { default: 0, [USERS.player2]: 3 }],
  ]);
  const ids = actors.map((each) => each._id);
  expect(ids).toEqual([id("Zed"), id("Bo"), id("Only"), expect.stringMatching(/^[A-Za-z0-9]{16}$/)]);
  expect(new Set(ids).size).toBe(4);
  expect(actors[3].items).toMatchObject([{ name: "Map" }]);
});
