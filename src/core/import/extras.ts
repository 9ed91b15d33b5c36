/** Turns a pasted table into extras: all of them, or none. */

import { Refusal } from "../../foundry/errors";
import { isGM } from "../../foundry/system";
import { t } from "../../foundry/text";
import * as input from "../input";
import type { Column, Extra, ExtraTable } from "./columns";
import { asHeading, findTable, type Row } from "./rows";

const MOST_ROWS = 500;

/** What a spreadsheet calls its row of sums, in our four languages. */
const SUMS = /^((grand |sub)?totals?|sum|summe|gesamt|somme|suma|totales):?$/i;

const nameColumn = (): Column => ({
  headings: ["Name", t("sheet.name")],
  read: (cell, extra, field) => void (extra.name = input.text(field, cell).replace(/\s+/g, " ")),
});

const conceptColumn = (): Column => ({
  headings: ["Concept", t("sheet.concept")],
  read: (cell, { system }, field) => void (system.concept = input.text(field, cell)),
});

export const columnsOf = (table: ExtraTable): Column[] => [nameColumn(), conceptColumn(), ...table.columns()];

const isNumber = (cell: string) => /^[+−-]?\d+$/.test(cell.trim());

/** The column under each heading. A blank heading has none. */
function columnsUnder({ number: row, cells }: Row, columns: Column[]): (Column | undefined)[] {
  const found = cells.map((text) => {
    const column = columns.find(({ headings }) => headings.some((each) => asHeading(each) === asHeading(text)));
    if (column || !text) return text ? column : undefined;
    throw new Refusal("extras.unknown", { row, text, words: columns.map(({ headings }) => headings[0]).join(", ") });
  });
  const repeated = found.findIndex((column, index) => column && found.indexOf(column) < index);
  if (repeated >= 0) throw new Refusal("extras.twice", { row, text: cells[repeated] });
  if (!found.includes(columns[0])) throw new Refusal("extras.noName", { row });
  return found;
}

function readRow(
  { number: row, cells }: Row,
  headings: string[],
  under: (Column | undefined)[],
  columns: Column[],
): Extra {
  const extra: Extra = { name: "", system: {}, items: [], read: [] };
  // In an order of our own, so that the order of the columns does not decide that of the Items.
  const placeOf = (index: number) => columns.findIndex((column) => column === under[index]);
  for (const [index, cell] of [...cells.entries()].sort(([a], [b]) => placeOf(a) - placeOf(b))) {
    if (!cell) continue;
    const column = under[index];
    // A word processor's quotation marks keep no list together.
    if (/^[“„«][^”“»]*$/.test(cell)) throw new Refusal("extras.quotes", { row });
    if (!column) throw new Refusal("extras.stray", { row, text: cell.slice(0, 40) });
    column.read(cell, extra, t("extras.cell", { row, heading: headings[index] }));
  }
  if (!extra.name) throw new Refusal("input.blank", { field: t("extras.cell", { row, heading: t("sheet.name") }) });
  return extra;
}

/** Refuses by the row and the heading of the first fault. */
export function readExtras(text: unknown, table: ExtraTable): { extras: Extra[]; titles: string[] } {
  if (typeof text !== "string") throw new Refusal("input.notText", { field: "text" });
  if (text.includes("\uFFFD") || text.includes("\0")) throw new Refusal("extras.encoding");
  const columns = columnsOf(table);
  const spellings = (some: Column[]) => new Set(some.flatMap(({ headings }) => headings.map(asHeading)));
  const { headings, titles, rows, badQuotes } = findTable(text, spellings(columns), spellings([nameColumn()]));
  if (rows.length > MOST_ROWS) throw new Refusal("extras.tooMany", { n: rows.length, limit: MOST_ROWS });
  if (badQuotes) throw new Refusal("extras.quotes", { row: badQuotes });
  if (!rows.length) throw new Refusal("extras.empty");

  // Scores with no headings above them must pass neither for a name nor for a title.
  const hasScores = ({ cells }: Row) => cells.join(",").split(/[,;]/).slice(1).some(isNumber);
  const headless = (headings ? titles : rows).find((row) => hasScores(row) || (!headings && row.cells.length > 1));
  if (headless) throw new Refusal("extras.noHeadings", { row: headless.number });

  const isSum = (row: Row) => hasScores(row) && SUMS.test(row.cells.find(Boolean) ?? "");
  const sums = rows.slice(1).find(isSum);
  if (sums) throw new Refusal("extras.sum", { row: sums.number });

  const header = headings ?? { number: 0, cells: ["Name"] };
  const under = columnsUnder(header, columns);
  return {
    extras: rows.map((row) => readRow(row, header.cells, under, columns)),
    titles: titles.map(({ cells }) => cells.filter(Boolean).join(", ")),
  };
}

async function folderNamed(name: string): Promise<Folder | undefined> {
  const known = game.folders.find((folder) => folder.type === "Actor" && folder.name === name);
  return known ?? Folder.implementation.create({ name, type: "Actor" });
}

/** One write makes them all. With the same `batch`, a second try after a lost connection makes none twice. */
export async function importExtras(
  text: unknown,
  table: ExtraTable,
  { folder: folderName = t("extras.folderName"), batch = foundry.utils.randomID() } = {},
): Promise<Actor[]> {
  if (!isGM()) throw new Refusal("extras.gmOnly");
  const { extras } = readExtras(text, table);
  const folder = await folderNamed(folderName);
  const sources = extras.map(({ name, system, items }, index) => ({
    _id: batch.slice(0, -3) + String(index).padStart(3, "0"),
    type: table.type,
    name,
    folder: folder?.id,
    system: foundry.utils.expandObject(system),
    items,
  }));
  const missing = sources.filter(({ _id }) => !game.actors.has(_id));
  if (missing.length) await Actor.implementation.createDocuments(Object(missing), { keepId: true });
  return sources.map(({ _id }) => game.actors.get(_id)).filter((actor) => !!actor);
}
