/** A story as Markdown, and as a page of a journal. Users' text stays text in both. */

import { SYSTEM } from "../../foundry/system";
import { inertHTML, t } from "../../foundry/text";
import type { Block } from "./story";

/** Markdown lets any ASCII punctuation be escaped. This is all of it that can start markup, a list or a link. */
const MARKUP = /[\\`*_[\]<>#|~&$@]|^[-+=]|(?<=^\d+)[.)]|(?<=www)\.|:(?=\S)/gim;

const plain = (text: string) => text.replace(MARKUP, "\\$&").replace(/\s*[\r\n]\s*/g, " ");

const MARKDOWN = { heading: "## ", line: "", told: "> ", point: "- " };

export function asMarkdown(title: string, blocks: Block[]): string {
  const lines = blocks.map(({ kind, lead, text }, index) => {
    const words = [lead && `**${plain(lead)}**`, plain(text)].filter(Boolean).join(" ");
    const goesOn = kind === "point" && blocks[index + 1]?.kind === "point";
    return MARKDOWN[kind] + words + (goesOn ? "" : "\n");
  });
  return [`# ${plain(title)}\n`, ...lines].join("\n");
}

const HTML = {
  heading: (html: string) => `<h2>${html}</h2>`,
  line: (html: string) => `<p>${html}</p>`,
  told: (html: string) => `<blockquote><p>${html}</p></blockquote>`,
  point: (html: string) => `<ul><li>${html}</li></ul>`,
};

function asHTML(blocks: Block[]): string {
  const parts = blocks.map(({ kind, lead, text }) => {
    const words = [lead && `<strong>${inertHTML(lead)}</strong>`, inertHTML(text).replaceAll("\n", "<br>")];
    return HTML[kind](words.filter(Boolean).join(" "));
  });
  return parts.join("").replaceAll("</ul><ul>", "");
}

export type Readers = "gm" | "players";

/** The GM's recaps and the players' are in two journals, so that sharing one never shows the other. */
async function journalFor(readers: Readers): Promise<JournalEntry | undefined> {
  const known = game.journal.find((journal) => foundry.utils.getProperty(journal, `flags.${SYSTEM}.recap`) === readers);
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const source = {
    name: t(`recap.journal.${readers}`),
    ownership: { default: readers === "gm" ? NONE : OBSERVER },
    flags: { [SYSTEM]: { recap: readers } },
  };
  return known ?? JournalEntry.implementation.create(Object(source));
}

/** Always a new page, since the GM may have written on an older one. The same id adds none twice. */
export async function addPage(
  readers: Readers,
  _id: string,
  name: string,
  blocks: Block[],
): Promise<JournalEntry | undefined> {
  const journal = await journalFor(readers);
  if (!journal || journal.pages.has(_id)) return journal;
  const sort = Math.max(0, ...journal.pages.map((page) => page.sort)) + CONST.SORT_INTEGER_DENSITY;
  const page = { _id, name, type: "text" as const, sort, text: { content: asHTML(blocks) } };
  await journal.createEmbeddedDocuments("JournalEntryPage", [page], { keepId: true });
  return journal;
}
