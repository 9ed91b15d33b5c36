// npm run package: writes the two files of a release, the zip and its manifest.
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { build } from "./build.js";
import { command, listFiles, Refusal, ROOT, writeJson } from "./command.js";
import { emitDeclarations } from "./declarations.js";
import { ensureDependencies } from "./install.js";
import { assertComplete, readManifest } from "./manifest.js";
import { repositoryUrl } from "./repository.js";

/**
 * Packages a system that is already built, and leaves the build as it is.
 * @param {{ system?: string, out?: string, repository?: string, tag?: string }} [options]
 * @returns {Promise<{ zip: string, manifest: string }>} The paths of the two files.
 */
export async function packageSystem({
  system = path.join(ROOT, "dist"),
  out = path.join(ROOT, "release"),
  repository,
  tag,
} = {}) {
  const manifest = readManifest(system);
  const releaseTag = `v${manifest.version}`;
  if (tag !== undefined && tag !== releaseTag) {
    throw new Refusal(`The tag is ${tag}, but version ${manifest.version} must be tagged ${releaseTag}.`);
  }
  const files = listFiles(system);
  assertComplete(manifest, files);

  const zipName = `${manifest.id}.zip`;
  // Foundry looks for updates at `manifest`, so that follows the latest release while `download` stays with this one.
  const links = {
    url: repository,
    manifest: repository && `${repository}/releases/latest/download/system.json`,
    download: repository && `${repository}/releases/download/${releaseTag}/${zipName}`,
  };
  const written = { zip: path.join(out, zipName), manifest: path.join(out, "system.json") };
  writeJson(written.manifest, { ...manifest, ...links });

  const contents = Object.fromEntries(files.map((file) => [file, fs.readFileSync(path.join(system, file))]));
  contents["system.json"] = fs.readFileSync(written.manifest);
  const { zipSync } = await import("fflate");
  fs.writeFileSync(written.zip, zipSync(contents, { level: 9 }));
  return written;
}

/**
 * Unpacks a zip that `packageSystem` wrote, as Foundry's installer would.
 * @param {string} zip
 * @param {string} dir The system's folder, which Foundry requires to be named after its id.
 */
export async function unpackSystem(zip, dir) {
  const { unzipSync } = await import("fflate");
  for (const [name, bytes] of Object.entries(unzipSync(fs.readFileSync(zip)))) {
    const file = path.join(dir, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, bytes);
  }
  return dir;
}

await command(import.meta, async (args) => {
  const { values } = parseArgs({ args, options: { tag: { type: "string" } } });
  const tag = values.tag ?? (process.env.GITHUB_REF_TYPE === "tag" ? process.env.GITHUB_REF_NAME : undefined);
  const repository = repositoryUrl(ROOT, process.env);
  ensureDependencies();
  emitDeclarations(await build());
  const { zip, manifest } = await packageSystem({ repository, tag });
  if (!repository) {
    console.log("No GITHUB_REPOSITORY and no GitHub remote: the manifest leaves out url, manifest and download.");
  }
  console.log(`Wrote ${zip}\nWrote ${manifest}`);
});
