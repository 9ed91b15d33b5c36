/** The columns that a table of extras may have. */

import type { Range } from "../../foundry/fields";
import { withDefaultPicture } from "../pictures";
import * as input from "../input";

/** The source of an Actor, as its cells fill it in. */
export interface Extra {
  name: string;
  /** By path. */
  system: Record<string, string | number>;
  items: object[];
  /** What was understood, in words, for the preview. */
  read: string[];
}

export interface Column {
  /** In English, and then whatever else it may be called: in the reader's language, or by the GM. */
  headings: [string, ...string[]];
  /** Is given no blank cell. `field` names the cell, for a Refusal. */
  read(cell: string, extra: Extra, field: string): void;
}

export interface ExtraTable {
  /** Of the Actors that it makes. */
  type: string;
  /** Besides the name and the concept. */
  columns(): Column[];
  /** Headings and one row. */
  example: string;
}

/** The English heading of a score, from its key. */
export const titleCased = (key: string): string => key.charAt(0).toUpperCase() + key.slice(1);

export const scoreColumn = (headings: Column["headings"], path: string, range: Range): Column => ({
  headings,
  read(cell, { system, read }, field) {
    system[path] = input.number(field, cell, range);
    read.push(`${headings.at(-1)} ${system[path]}`);
  },
});

/** Where an Item keeps the number that may follow its name. */
interface Rating {
  key: string;
  range: Range;
  /** Whether only a number with a sign is one, so that "Room 101" stays a name. */
  isSigned?: boolean;
}

/** "Brawling 2", "Brawling: 2", "Brawling (2)" or "Cudgel+1". */
const RATED = /^(.*?[^\s:(+−–-])(?:[\s:(]+|(?=[+−]))((?:[+−–-] ?)?\d[\d.]*(?:d6?)?)\)?$/i;

function readEntry(entry: string, field: string, rating: Rating | undefined): { name: string; rated?: object } {
  const whole = input.text(field, entry);
  const [, name, number] = RATED.exec(whole) ?? [];
  if (!rating || !name || !number || (rating.isSigned && /^\d/.test(number))) return { name: whole };
  return { name, rated: { [rating.key]: input.number(`${field}, ${name}`, number, rating.range) } };
}

/** A cell that lists Items of one type. */
export const itemColumn = (
  headings: Column["headings"],
  type: string,
  rating?: Rating,
  system: object = {},
): Column => ({
  headings,
  read(cell, { items, read }, field) {
    for (const entry of cell.split(/[,;\n]/).filter((each) => each.trim())) {
      const { name, rated } = readEntry(entry, field, rating);
      const source = { type, name, system: { ...system, ...rated } };
      items.push(withDefaultPicture(source));
      read.push(rated ? `${name} (${Object.values(rated).join()})` : name);
    }
  },
});
