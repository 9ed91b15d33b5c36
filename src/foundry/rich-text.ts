/** Notes and descriptions are HTML, as Foundry's editor writes it. Names, labels and narration are plain text. */

/** With its links and inline rolls live. Secret blocks are for those who own the document. */
export function enriched(html: string, document: Actor | Item): Promise<string> {
  const options = { relativeTo: document, rollData: Object(document.getRollData()), secrets: document.isOwner };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}

/** For a reader who may not own the document. What is only hidden would still be sent. */
export function withoutSecrets(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return body.innerHTML;
}

export interface Editor extends HTMLElement {
  name: string;
  value: string;
  open: boolean;
}

const EDITOR_TAG = "prose-mirror";

export const isEditor = (node: unknown): node is Editor => Object(node).localName === EDITOR_TAG;

/** The editors under an element that may hold a draft. */
export const openEditors = (root: ParentNode): Editor[] =>
  [...root.querySelectorAll(EDITOR_TAG)].filter(isEditor).filter(({ open }) => open);
