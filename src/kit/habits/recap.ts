/** The rolls, choices and narration that this user may see, as Markdown. */
import { t } from "../../platform/text";
import { amendments } from "../card/amend";
import { type Card, cardOf } from "../card/card";
import { safely } from "../card/element";
import { note, passagesOf } from "../card/narration";
import { linesOf } from "../ledger/effects";
import { nameOf } from "../who";

/** Markdown lets any ASCII punctuation be escaped. This is all of it that can start markup, a list or a link. */
const plain = (text: string) =>
  text.replace(/[\\`*_[\]<>#|~&$@]|^[-+=]|(?<=^\d+)[.)]|(?<=www)\.|:(?=\S)/gim, "\\$&").replace(/\s*[\r\n]\s*/g, " ");

function entry(card: Card): string[] {
  const name = nameOf(card.facts.actor) || card.message.author?.name;
  const heading = t("effect.line", { name, label: card.facts.label || t(`${card.kind.ruleSet}.name`) });
  const applied = linesOf(card).filter(({ state }) => state !== "open");
  const lines = [
    ...(card.kind.recount?.(card) ?? []),
    ...amendments(card),
    ...applied.map(({ on, label }) => t("effect.line", { name: nameOf(on), label })),
  ];
  const told = passagesOf(card).flatMap(({ text }) => (text ? `> ${plain(text)}` : []));
  return [`## ${plain(heading)}`, plain(card.summary), lines.map((line) => `- ${plain(line)}`).join("\n"), ...told];
}

export function exportRecap(): void {
  const entries = game.messages.contents
    .sort((a, b) => (a.timestamp ?? 0) - (b.timestamp ?? 0))
    .flatMap((message) => cardOf(message) ?? [])
    .filter((card) => card.visible && !card.broken && card.standing === "counts" && !note.of(card))
    .flatMap((card) => safely(() => entry(card), []));
  const markdown = [`# ${t("recap.title")}`, ...entries].filter(Boolean).join("\n\n");
  foundry.utils.saveDataToFile(`${markdown}\n`, "text/markdown", "tercet-recap.md");
}
