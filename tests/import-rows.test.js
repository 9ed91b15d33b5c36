import { describe, expect, test } from "vitest";
import { findTable } from "../src/core/import/rows.ts";

const find = (text) => findTable(text, new Set(["name", "coredice", "traits", "spirit"]), new Set(["name"]));
const cellsOf = (text) => find(text).rows.map(({ cells }) => cells);

const CLEAN = 'Name,Core Dice,Traits\nZoë,3,"Loud, Bad knee"\nGoose,1,Rude';

describe("a table gives the same rows", () => {
  test.each([
    ["as it is", CLEAN],
    ["with semicolons", "Name;Core Dice;Traits\nZoë;3;Loud, Bad knee\nGoose;1;Rude"],
    ["with tabs", "Name\tCore Dice\tTraits\nZoë\t3\tLoud, Bad knee\nGoose\t1\tRude"],
    ["with a byte-order mark", `\uFEFF${CLEAN}`],
    ["with Windows line ends", `${CLEAN.replaceAll("\n", "\r\n")}\r\n`],
    ["with old Mac line ends", CLEAN.replaceAll("\n", "\r")],
    ["with mixed line ends", CLEAN.replace("\n", "\r\n")],
    ["with blank rows", `\n${CLEAN.replaceAll("\n", "\n,,\n  \n")}\n\n`],
    ["between backticks", `\`\`\`csv\n${CLEAN}\n\`\`\``],
    ["under a title", `Foes of the docks; name, rank\n\n${CLEAN}`],
    ["under a spreadsheet's hint", `sep=,\n${CLEAN}`],
    ["with spaces after its commas", 'NAME, core dice, Traits\nZoë, 3, "Loud, Bad knee" \nGoose, 1, Rude'],
    ["with every cell quoted", '"Name","Core Dice","Traits"\n"Zoë","3","Loud, Bad knee"\n"Goose","1","Rude"'],
  ])("%s", (_, text) => {
    expect(cellsOf(text)).toEqual([
      ["Zoë", "3", "Loud, Bad knee"],
      ["Goose", "1", "Rude"],
    ]);
    expect(find(text).badQuotes).toBeUndefined();
  });
});

test("rows are numbered as in the spreadsheet", () => {
  const { titles, headings, rows } = find("Foes\n\nName,Traits\n\nGoose,Rude");
  expect([...titles, headings, ...rows].map(({ number }) => number)).toEqual([1, 3, 5]);
});

test("a quotation mark that is never closed is found by its row", () => {
  expect(find('Name,Traits\nGoose,Rude\nZoë,"Loud, Bad knee\nCat,Shy').badQuotes).toBe(3);
});

test("bare names keep their commas and nicknames, and one may be a heading's word", () => {
  const names = ["Spirit", "Smith, the Elder", '"Knuckles" Malone', 'Jim "Bo" Ray'];
  expect(cellsOf(`${names.join("\r\n")}\n\n"Ada, Countess"\nGoose,,\n,,`).flat()).toEqual([
    ...names,
    "Ada, Countess",
    "Goose",
  ]);
});

test("a single column of names keeps its commas", () => {
  expect(cellsOf("Name\nSmith, the Elder")).toEqual([["Smith, the Elder"]]);
});
