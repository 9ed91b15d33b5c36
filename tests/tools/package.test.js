import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { build } from "../../tools/build.js";
import { listFiles, readJson, ROOT, TSC } from "../../tools/command.js";
import { emitDeclarations } from "../../tools/declarations.js";
import { packageSystem, unpackSystem } from "../../tools/package.js";
import { repositoryUrl } from "../../tools/repository.js";
import { folder, MANIFEST, project, read } from "./support.js";

const REPOSITORY = "https://github.com/owner/name";

test("the zip holds the whole of Tercet's build, under the same manifest as the one beside it", async () => {
  const system = await build({ out: folder() });
  const { version } = readJson(path.join(ROOT, "package.json"));
  const release = await packageSystem({ system, out: folder(), repository: REPOSITORY, tag: `v${version}` });
  const unpacked = await unpackSystem(release.zip, folder());

  expect([release.zip, release.manifest].map((file) => path.basename(file))).toEqual(["tercet.zip", "system.json"]);
  expect(read(unpacked, "system.json")).toBe(read(release.manifest));
  expect(readJson(release.manifest)).toMatchObject({
    version,
    url: REPOSITORY,
    manifest: `${REPOSITORY}/releases/latest/download/system.json`,
    download: `${REPOSITORY}/releases/download/v${version}/tercet.zip`,
  });
  expect(listFiles(unpacked)).toEqual(listFiles(system));
  const bytes = (dir, file) => fs.readFileSync(path.join(dir, file));
  const changed = listFiles(system).filter((file) => !bytes(system, file).equals(bytes(unpacked, file)));
  expect(changed).toEqual(["system.json"]);
});

test("with no repository the manifest has no links", async () => {
  const system = await build({ root: project({ "system.json": { ...MANIFEST, download: "https://stale.invalid" } }) });
  expect(readJson((await packageSystem({ system, out: folder() })).manifest)).toEqual(MANIFEST);
});

test("a wrong tag or a missing file is refused, and nothing is written", async () => {
  const [system, out] = [await build({ root: project() }), folder()];
  await expect(packageSystem({ system, out, tag: "v1.2.4" })).rejects.toThrow(/v1\.2\.4.*v1\.2\.3/);
  fs.rmSync(path.join(system, "packs"), { recursive: true });
  fs.rmSync(path.join(system, "lang/en.json"));
  await expect(packageSystem({ system, out })).rejects.toThrow(/lang\/en\.json, packs\/heroes/);
  expect(listFiles(out)).toEqual([]);
});

test.each([
  ["https://github.com/owner/name", REPOSITORY],
  ["https://user:secret@github.com/owner/name.git", REPOSITORY],
  ["git@github.com:owner/name.git", REPOSITORY],
  ["ssh://git@github.com:22/owner/name.git", REPOSITORY],
  ["https://elsewhere.invalid/owner/name.git", undefined],
  ["../name.git", undefined],
])("the remote %s gives %s", (remote, url) => {
  const root = folder();
  execFileSync("git", ["init", "--quiet"], { cwd: root });
  execFileSync("git", ["remote", "add", "origin", remote], { cwd: root });
  expect(repositoryUrl(root, {})).toBe(url);
});

test("a workflow's own repository comes first", () => {
  const env = { GITHUB_REPOSITORY: "fork/name", GITHUB_SERVER_URL: "https://git.invalid" };
  expect(repositoryUrl(ROOT, env)).toBe("https://git.invalid/fork/name");
});

test("another project can import tercet/rules, with its types", async () => {
  const consumer = folder({
    "node_modules/tercet/package.json": read(ROOT, "package.json"),
    "use.mts": `
      import { action } from "tercet/rules";
      const grade: "failure" | "partial" | "success" = action.grade(6);
      console.log(grade);
      // @ts-expect-error A face is a number. Were the import untyped, this line would be no error.
      export const wrong = () => action.grade("six");`,
  });
  const system = await build({ out: folder() });
  emitDeclarations(system);
  for (const file of readJson(path.join(ROOT, "package.json")).files) {
    const installed = path.join(consumer, "node_modules/tercet", file);
    fs.cpSync(path.join(system, path.relative("dist", file)), installed, { recursive: true });
  }
  const node = (...args) => spawnSync(process.execPath, args, { cwd: consumer, encoding: "utf8" });
  expect(node(TSC, "--strict", "--module", "nodenext", "use.mts")).toMatchObject({ status: 0, stdout: "" });
  expect(node("use.mjs").stdout).toBe("success\n");
});
