// Checks pack sources against the built system's data models, which would otherwise drop or bend bad data in silence.
import { once } from "node:events";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { build } from "vite";
import { messageOf, Refusal, ROOT } from "./command.js";

/**
 * @typedef {{ file: string, documentName: string, source: Record<string, unknown> }} Packed
 * @typedef {{ cleaned?: object, error?: string }} Verdict
 */

/**
 * @param {string[]} scripts The system's modules, as URLs.
 * @param {Packed[]} entries
 * @returns {Promise<Verdict[]>}
 */
async function judge(scripts, entries) {
  const built = await build({
    configFile: false,
    logLevel: "error",
    build: {
      ssr: path.join(ROOT, "tools/table/headless.ts"),
      write: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  const code = "output" in built ? built.output[0].code : "";
  const documents = entries.map(({ documentName, source: { type, system = {} } }) => ({ documentName, type, system }));
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(code)}`), {
    workerData: { scripts, documents },
  });
  try {
    return (await once(worker, "message"))[0];
  } catch (error) {
    throw new Refusal(`tools/table/headless.ts could not load the data models: ${messageOf(error)}`);
  } finally {
    await worker.terminate();
  }
}

/** @type {(value: unknown) => value is Record<string, unknown>} */
const isNested = (value) => typeof value === "object" && value !== null;

/**
 * What cleaning did to the values that were given. It may fill in those that were not.
 * @param {unknown} given
 * @param {unknown} cleaned
 * @param {string} field
 * @returns {string[]}
 */
function losses(given, cleaned, field) {
  if (cleaned === undefined) return [`${field} is not in its data model`];
  if (isNested(given) && isNested(cleaned) && Array.isArray(given) === Array.isArray(cleaned)) {
    return Object.entries(given).flatMap(([key, value]) => losses(value, cleaned[key], `${field}.${key}`));
  }
  return given === cleaned
    ? []
    : [`${field} is ${JSON.stringify(given)}, which would become ${JSON.stringify(cleaned)}`];
}

/**
 * @param {string} out The built system.
 * @param {import("./manifest.js").Manifest} manifest
 * @param {Packed[]} entries
 */
export async function checkModels(out, manifest, entries) {
  const typed = entries.filter(
    ({ documentName, source }) => manifest.documentTypes?.[documentName]?.[`${source.type}`],
  );
  if (typed.length === 0) return;
  const scripts = (manifest.esmodules ?? []).map((file) => pathToFileURL(path.join(out, file)).href);
  const verdicts = await judge(scripts, typed);
  const faults = typed.flatMap(({ file, documentName, source: { name, system } }, index) => {
    const { cleaned, error } = verdicts[index] ?? {};
    const found = error ? [`system: ${error}`] : system === undefined ? [] : losses(system, cleaned, "system");
    return found.map((fault) => `${file}: ${documentName} "${name}": ${fault}`);
  });
  if (faults.length > 0) throw new Refusal(faults.join("\n"));
}
