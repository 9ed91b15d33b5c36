// The size of the script and of the styles.
import fs from "node:fs";
import { SourceMap } from "node:module";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { listFiles, readJson } from "../command.js";
import { kB, MB } from "./figures.js";

/** @typedef {import("./bench.js").Budget} Budget */

/** @param {string | Buffer} content */
const gzipped = (content) => gzipSync(content, { level: 9 }).length;

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * @param {string} system
 * @param {string} extension
 */
const filesOf = (system, extension) =>
  listFiles(system)
    .filter((name) => name.endsWith(extension))
    .map((name) => ({ name, size: gzipped(fs.readFileSync(path.join(system, name))) }));

/**
 * A bundle cut into runs, each with the folder under `src/` that its source map says it came from.
 * @param {string} file
 */
function runsOf(file) {
  const map = new SourceMap(readJson(`${file}.map`));
  /** @type {{ folder: string, code: string }[]} */
  const runs = [];
  for (const [row, line] of fs
    .readFileSync(file, "utf8")
    .split(/(?<=\n)/)
    .entries()) {
    for (let column = 0; column < line.length; column++) {
      const entry = map.findEntry(row, column);
      const source = "originalSource" in entry ? entry.originalSource : "";
      const folder = /.*\bsrc\/((?:core|rulesets)\/\w+(?=\/)|\w+(?=\/))/.exec(source)?.[1] ?? "entry and libraries";
      const last = runs.at(-1);
      if (last?.folder === folder) last.code += line.charAt(column);
      else runs.push({ folder, code: line.charAt(column) });
    }
  }
  return runs;
}

/**
 * Gzip shares text between folders, so each is weighed by what leaving it out would save, scaled to the whole.
 * @param {string} file
 */
function profile(file) {
  const runs = runsOf(file);
  /** @param {string} [left] */
  const without = (left) => gzipped(runs.flatMap(({ folder, code }) => (folder === left ? [] : code)).join(""));
  const whole = without();
  const savings = [...new Set(runs.map(({ folder }) => folder))].map((name) => ({ name, size: whole - without(name) }));
  const scale = whole / sum(savings.map(({ size }) => size));
  return savings.map(({ name, size }) => ({ name, size: size * scale })).sort((a, b) => b.size - a.size);
}

/** @type {Budget} */
export async function script({ system }) {
  const files = filesOf(system, ".js");
  const total = sum(files.map(({ size }) => size));
  return {
    what: "All script, minified and gzipped",
    figure: kB(total),
    budget: "110 kB",
    holds: total <= 110_000,
    details: [
      files.map(({ name, size }) => `${name} ${kB(size)}`).join(", "),
      ...profile(path.join(system, "tercet.js")).map(({ name, size }) => `${kB(size).padStart(8)}  ${name}`),
    ],
  };
}

/** @type {Budget} */
export async function css({ system }) {
  const total = sum(filesOf(system, ".css").map(({ size }) => size));
  return { what: "All CSS, gzipped", figure: kB(total), budget: "16 kB", holds: total <= 16_000, details: [] };
}

/** @type {Budget} */
export async function art(bench) {
  const folder = path.join(bench.system, "assets");
  const total = sum(listFiles(folder).map((name) => fs.statSync(path.join(folder, name)).size));
  const { page } = await bench.join(await bench.serve());
  const fetched = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .filter((name) => name.includes("/tercet/assets/")),
  );
  // The demo world has a background and six characters in its directory, and the toolbar has some text.
  const isShown = (/** @type {string} */ url) => /fira-sans|background|\/icons\//.test(url);
  return {
    what: "Fonts and pictures, as stored",
    figure: MB(total),
    budget: "1.5 MB, loaded only when shown",
    holds: total <= 1_500_000 && fetched.length <= 10 && fetched.every(isShown),
    details: [`fetched on joining: ${fetched.map((url) => path.basename(url)).join(", ")}`],
  };
}
