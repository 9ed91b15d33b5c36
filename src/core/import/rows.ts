/** Finds the table in a pasted text. It needs nothing of Foundry, and knows no game. */

import Papa from "papaparse";

export interface Row {
  /** As a spreadsheet counts them, with the blank ones and the title. */
  number: number;
  cells: string[];
}

export interface PastedTable {
  /** A list of bare names has none. */
  headings?: Row;
  /** What stands above the headings. */
  titles: Row[];
  rows: Row[];
  /** The first row in which a quotation mark is not closed, or is closed in the middle of a cell. */
  badQuotes?: number;
}

/** The tab is first, so that a single column of names keeps its commas. */
const DELIMITERS = ["\t", ";", ","];

/** A title is a line or two. Further down, a row that looks like headings is a foe with an odd name. */
const MOST_TITLE_ROWS = 10;

/** Headings are the same in any letter case, with or without accents and spaces. */
export const asHeading = (cell: string): string =>
  cell
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

function parse(text: string, delimiter: string): Pick<PastedTable, "rows" | "badQuotes"> {
  // People type a space after the comma, and Papa Parse then takes the quotation mark for part of the cell.
  const tight = text.replace(new RegExp(`(^|${delimiter}) +"(?!")`, "gm"), '$1"');
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: "\n" });
  const rows = data.map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }));
  const faultyRow = errors.find(({ type }) => type === "Quotes")?.row;
  return {
    rows: rows.filter(({ cells }) => cells.some(Boolean)),
    badQuotes: faultyRow === undefined ? undefined : faultyRow + 1,
  };
}

/** Each line by itself, so that a nickname in quotation marks spoils nothing. */
function bareNames(text: string): Row[] {
  const rows = text.split("\n").map((line, index) => {
    const bare = line.replace(/^[\s,;]+/, "").trimEnd();
    const {
      rows: [row],
      badQuotes,
    } = parse(bare.replace(/(?<![,;])[,;]+$/, ""), "\t");
    return { number: index + 1, cells: badQuotes ? [bare] : (row?.cells ?? []) };
  });
  return rows.filter(({ cells }) => cells.length);
}

/**
 * The delimiter and the row of headings are those that show the most `known` headings.
 * One heading alone counts only if it is among the `names`: a foe may well be called "Spirit".
 */
export function findTable(pasted: string, known: Set<string>, names: Set<string>): PastedTable {
  // A table that is copied from a chat comes between two rows of backticks.
  const text = pasted
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w*$/gm, "");
  let best: PastedTable | undefined;
  let mostKnown = 0;
  for (const delimiter of DELIMITERS) {
    const { rows, badQuotes } = parse(text, delimiter);
    for (const [index, row] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
      const found = row.cells.map(asHeading).filter((heading) => known.has(heading));
      const areHeadings = found.length > 1 || found.some((heading) => names.has(heading));
      if (!areHeadings || found.length <= mostKnown) continue;
      mostKnown = found.length;
      best = { headings: row, titles: rows.slice(0, index), rows: rows.slice(index + 1), badQuotes };
    }
  }
  return best ?? { titles: [], rows: bareNames(text) };
}
