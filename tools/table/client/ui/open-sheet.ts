import { ui } from "../core/state";
import type { Document } from "../documents/document";

export function openSheet(document: Document | null | undefined): unknown {
  if (document?.documentName === "JournalEntryPage")
    return document.parent?.sheet?.render({ force: true, pageId: document.id });
  return document?.sheet ? document.sheet.render({ force: true }) : ui.notifications.warn("That has no sheet to open.");
}
