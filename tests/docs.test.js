// The manual's links lead somewhere, its tables stay readable, and the rules compendium says what its references say.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";

const MOST_WORDS = 50;

const inDocs = fs.readdirSync("docs").filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", ...inDocs.map((name) => `docs/${name}`)];

/** A page without its code blocks, in which nothing is a link, a heading or a table. */
const proseOf = (page) => fs.readFileSync(page, "utf8").replace(/^ *```[^]*?^ *```/gm, "");

const withoutTargets = (text) => text.replace(/\]\([^)]*\)/g, "]");

/** As GitHub makes them: a heading that comes again gets a number. */
function anchorsOf(page) {
  const names = [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    withoutTargets(heading)
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((each) => each === name).length;
    return earlier ? `${name}-${earlier}` : name;
  });
}

/** Pictures are left out, since `npm run pictures` takes them after a page names them. */
function linksOf(page) {
  const text = proseOf(page).replace(/`[^`\n]*`/g, "");
  const targets = [...text.matchAll(/\]\(([^)\s]+)\)/g)].map(([, target]) => target);
  return targets.filter((target) => !/^[a-z]+:|\.png$/.test(target));
}

function resolves(page, link) {
  const [file, anchor] = link.split("#");
  const target = file ? path.join(path.dirname(page), file) : page;
  return fs.existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

const cellsOf = (page) => (proseOf(page).match(/^ *\|.*$/gm) ?? []).flatMap((row) => row.split(/(?<!\\)\|/));

const wordsIn = (cell) => cell.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;

test("every link and anchor in the manual resolves", () => {
  const links = PAGES.flatMap((page) => linksOf(page).map((link) => ({ page, link })));
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(({ page, link }) => !resolves(page, link))).toEqual([]);
});

test(`no table cell runs past ${MOST_WORDS} words`, () => {
  const cells = PAGES.flatMap((page) => cellsOf(page).map((cell) => ({ page, cell: cell.trim() })));
  expect(cells.length).toBeGreaterThan(100);
  expect(cells.filter(({ cell }) => wordsIn(cell) > MOST_WORDS)).toEqual([]);
});

test.each(["action", "task", "doubles"])("the compendium and the reference have the same rules of %s", (game) => {
  const rulesIn = (text, pattern) =>
    new Set([...text.matchAll(pattern)].map(([, name, words]) => `${name} ${words}`.replace(/\s+/g, " ")));
  const reference = rulesIn(proseOf(`docs/${game}.md`), /^\*\*([ATD]\d+\..*?)\*\*([^]*?)\n\n/gm);
  const journal = fs.readFileSync(`packs/rules/${game}/${game}.yaml`, "utf8");
  expect(reference.size).toBeGreaterThan(20);
  expect(rulesIn(journal, /<strong>([ATD]\d+\..*?)<\/strong>([^]*?)<\/p>/g)).toEqual(reference);
});
