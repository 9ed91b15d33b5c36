/** The rolls, choices and narration that this user may see, as Markdown. */
import { t } from "../../foundry/text";

import { type BaseCardModel, cardOf } from "../data/card";
import { readCard } from "../data/illegal-card";
import { NoteModel } from "../data/note";
import { effectLines } from "../ledger/effect-lines";
import { amendmentLines } from "./amendments";
import { appliedInWords } from "./effect-words";
import { sentenceOf } from "./exchange";
import { knownPassages } from "./narration";

/** Markdown lets any ASCII punctuation be escaped. This is all of it that can start markup, a list or a link. */
const MARKUP = /[\\`*_[\]<>#|~&$@]|^[-+=]|(?<=^\d+)[.)]|(?<=www)\.|:(?=\S)/gim;

const plain = (text: string) => text.replace(MARKUP, "\\$&").replace(/\s*[\r\n]\s*/g, " ");

function paragraphsFor(card: BaseCardModel): string[] {
  const heading = t("effect.line", { name: card.speakerName, label: card.label || card.heading });
  const lines = [...card.recount(), ...amendmentLines(card), ...effectLines(card).map(appliedInWords)].filter(
    (line) => line !== undefined,
  );
  const { exchange } = card;
  const told = knownPassages(card).filter(({ text }) => text);
  return [
    `## ${plain(heading)}`,
    exchange ? plain(sentenceOf(exchange)) : "",
    plain(card.summary),
    lines.map((line) => `- ${plain(line)}`).join("\n"),
    ...told.map(({ text }) => `> ${plain(text)}`),
  ];
}

export function exportRecap(): void {
  const paragraphs = game.messages.contents
    .sort((a, b) => (a.timestamp ?? 0) - (b.timestamp ?? 0))
    .map(cardOf)
    .filter((card) => !!card)
    .filter((card) => card.isVisible && card.counts && !(card instanceof NoteModel))
    .flatMap((card) => readCard(() => paragraphsFor(card)) ?? []);
  const markdown = [`# ${t("recap.title")}`, ...paragraphs].filter(Boolean).join("\n\n");
  foundry.utils.saveDataToFile(`${markdown}\n`, "text/markdown", "tercet-recap.md");
}
