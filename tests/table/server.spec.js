import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { expect, test as base } from "@playwright/test";
import { WebSocket } from "ws";
import { readPacks, startTable } from "../../tools/table/index.js";
import { ADA, SYSTEM, WORLD } from "./support.js";

const test = base.extend({
  /** A copy of the sample system, beside a world and a file that must not be served. */
  async folders({}, use, info) {
    const [system, data, secret] = ["system", "world", "secret.txt"].map((name) => info.outputPath(name));
    fs.cpSync(SYSTEM, system, { recursive: true });
    fs.writeFileSync(secret, "secret");
    await use({ system, data, secret });
  },
  async server({ folders }, use) {
    const server = await startTable({ ...folders, seed: WORLD });
    await use(server);
    await server.close();
  },
});

function editManifest(system, changes) {
  const manifest = JSON.parse(fs.readFileSync(`${system}/system.json`, "utf8"));
  fs.writeFileSync(`${system}/system.json`, JSON.stringify({ ...manifest, ...changes }));
}

async function status(server, path, headers) {
  const [response] = await once(http.get(server.url, { path, headers }), "response");
  return response.resume().statusCode;
}

test("only the system's own folder is served", async ({ server, folders }) => {
  expect(await status(server, "/systems/sample/en.json")).toBe(200);
  fs.symlinkSync(folders.secret, `${folders.system}/link.txt`);
  for (const path of ["../secret.txt", "..%2Fsecret.txt", "%2e%2e/secret.txt", "link.txt", "..%2Fworld%2FActor.json"]) {
    expect(await status(server, `/systems/sample/${path}`), path).toBe(404);
  }
  expect(await status(server, "/systems/sample/%")).toBe(400);
  expect(await status(server, "/", { host: "elsewhere.invalid" })).toBe(403);
});

test("a socket from another origin is refused", async ({ server }) => {
  const open = (origin) => once(new WebSocket(`${server.url.replace("http", "ws")}/?user=gm`, { origin }), "message");
  await expect(open("http://elsewhere.invalid")).rejects.toThrow("403");
  await expect(open(undefined)).rejects.toThrow("403");
  expect(JSON.parse((await open(server.url))[0]).kind).toBe("hello");
});

test("a world outlives its server, and is not seeded twice", async ({ folders }) => {
  const first = await startTable({ ...folders, seed: WORLD });
  first.write({ action: "update", type: "Actor", data: [{ _id: ADA, name: "Adele" }] });
  await first.close();
  const second = await startTable({ ...folders, seed: WORLD });
  second.write({ action: "create", type: "Actor", data: [{ name: "Bo", type: "hero" }] });
  expect(() => second.write({ action: "create", type: "Actor", data: [{ name: "X", type: "ghost" }] })).toThrow(
    "not a valid type",
  );
  await second.close();
  const actors = JSON.parse(fs.readFileSync(`${folders.data}/Actor.json`, "utf8"));
  expect(actors.map(({ name }) => name)).toEqual(["Adele", "Rat", "Bo"]);
});

test("a system that does not allow the generation is refused", async ({ folders }) => {
  editManifest(folders.system, { compatibility: { maximum: 13 } });
  await expect(startTable({ ...folders, generation: 14 })).rejects.toThrow("not compatible with generation 14");
});

async function addPack(system, actor) {
  const items = actor.items.map((item) => ({ ...item, _key: `!actors.items!${actor._id}.${item._id}` }));
  fs.mkdirSync(`${system}/source`);
  fs.writeFileSync(`${system}/source/actor.json`, JSON.stringify({ ...actor, items, _key: `!actors!${actor._id}` }));
  await compilePack(`${system}/source`, `${system}/packs/cast`);
  editManifest(system, { packs: [{ name: "cast", label: "Cast", type: "Actor" }] });
}

test("compiled packs are read with their embedded documents", async ({ folders: { system } }) => {
  await addPack(system, WORLD.Actor[1]);
  expect(await readPacks(system)).toMatchObject({ cast: { type: "Actor", documents: [WORLD.Actor[1]] } });
});

test("a pack from a newer core is refused", async ({ folders }) => {
  await addPack(folders.system, { ...WORLD.Actor[1], _stats: { coreVersion: "14.349" } });
  await expect(startTable({ ...folders, generation: 13 })).rejects.toThrow("newer than 13");
});

test("a template.json, or a picture that is not there, is refused", async ({ folders }) => {
  editManifest(folders.system, { background: "systems/sample/lost.webp" });
  await expect(startTable(folders)).rejects.toThrow("lost.webp");
  fs.writeFileSync(`${folders.system}/template.json`, "{}");
  await expect(startTable(folders)).rejects.toThrow("template.json is not implemented");
});

test("folders group packs and their documents, and the manifest's pictures show", async ({ folders, page }) => {
  const { system } = folders;
  const _id = "vermin0000000000";
  await addPack(system, { ...WORLD.Actor[1], folder: _id });
  fs.writeFileSync(
    `${system}/source/folder.json`,
    JSON.stringify({ _id, _key: `!folders!${_id}`, name: "Vermin", type: "Actor" }),
  );
  await compilePack(`${system}/source`, `${system}/packs/cast`);
  fs.writeFileSync(`${system}/art.svg`, '<svg xmlns="http://www.w3.org/2000/svg"/>');
  const url = "systems/sample/art.svg";
  editManifest(system, {
    packFolders: [{ name: "Shelf", packs: ["cast"] }],
    background: url,
    media: [{ type: "setup", url }],
  });
  const server = await startTable(folders);
  try {
    await page.goto(server.url);
    await expect(page.locator(".tile")).toHaveAttribute("src", `/${url}`);
    await page.getByRole("link", { name: "Gamemaster" }).click();
    await expect(page.getByLabel("Expand sidebar")).toBeVisible();
    await expect(page.locator("#board img")).toHaveAttribute("src", url);
    await expect(page.locator("#hotbar ol")).toBeVisible();
    await page.getByRole("button", { name: "Compendia" }).click();
    await page.getByRole("group", { name: "Shelf" }).getByRole("button", { name: "Cast" }).click();
    await expect(page.getByRole("group", { name: "Vermin" })).toContainText("Rat");
  } finally {
    await server.close();
  }
});
