/** Format 1 kept notes and descriptions as plain text. Like its migration, this never changes. */

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Foundry looks for `[[…]]` and `@UUID[…]` within one text node, so a bracket in a node of its own stays a bracket. */
const inert = (html: string) => html.replaceAll("[", "<span>[</span>");

/** HTML would show one space for several, and none at the start of a line. */
const keepingSpaces = (line: string) => line.replace(/(?<=^| ) /g, "&nbsp;");

/** HTML that reads just as this text was typed. */
export function textAsHTML(text: string): string {
  if (!text) return "";
  const escaped = text.replace(/[&<>]/g, (character) => ENTITIES[character] ?? character);
  const lines = escaped.split(/\r\n|\r|\n/).map(keepingSpaces);
  return `<p>${inert(lines.join("<br>"))}</p>`;
}
