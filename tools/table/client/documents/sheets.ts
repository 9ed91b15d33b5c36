import { boot, type Data } from "../core/state";
import type { ApplicationV2 } from "../apps/application";
import type { Document } from "./document";

export type SheetClass = new (options: Data) => ApplicationV2;

interface Registration {
  documentName: string;
  scope: string;
  sheet: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

let registrations: Registration[] = [];

export function registerSheet(
  { documentName }: { documentName: string },
  scope: string,
  sheet: SheetClass,
  options: Data = {},
): void {
  registrations.push({ ...options, documentName, scope, sheet });
}

export function unregisterSheet({ documentName }: { documentName: string }, scope: string, sheet: SheetClass): void {
  registrations = registrations.filter(
    (r) => r.documentName !== documentName || r.scope !== scope || r.sheet !== sheet,
  );
}

export function sheetClassFor(document: Document): SheetClass | undefined {
  const fitting = registrations.filter(({ documentName, types }) => {
    return documentName === document.documentName && (!types?.length || types.includes(document.type));
  });
  const chosen = fitting.find(
    ({ scope, sheet }) => `${scope}.${sheet.name}` === document.getFlag("core", "sheetClass"),
  );
  const fallback = fitting.findLast(({ scope }) => scope === boot.manifest.id) ?? fitting.at(-1);
  return (chosen ?? fitting.findLast(({ makeDefault }) => makeDefault) ?? fallback)?.sheet;
}
