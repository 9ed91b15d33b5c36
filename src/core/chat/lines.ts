/** Plain lines in the log, for what happens on a sheet and would otherwise go unseen. */

import { createMessage, updateDocument } from "../../foundry/documents";
import { report } from "../../foundry/errors";
import { audienceFor } from "../../foundry/modes";
import { isGM, SYSTEM } from "../../foundry/system";
import { inertHTML, t } from "../../foundry/text";

/** What a line keeps beside its words. */
interface LineFacts {
  /** For the recap: the name of a goal that was met, and whose it was. */
  goal?: { name: string; of: string };
  /** A counter that was raised by hand, and where it stood before. */
  raised?: { key: string; from: number };
}

const LINE = `flags.${SYSTEM}.line`;

export const lineFacts = (message: ChatMessage | undefined): LineFacts =>
  Object(message && foundry.utils.getProperty(message, LINE));

const contentOf = ({ name }: Actor, label: string) => `<p>${inertHTML(t("effect.line", { name, label }))}</p>`;

/** What it tells of has been saved, and stands even if the line cannot be posted. */
async function postLine(actor: Actor, words: string, line: LineFacts, readers?: User[]): Promise<void> {
  const audience = audienceFor(readers ? "gm" : "public", readers);
  await createMessage({ content: contentOf(actor, words), flags: { [SYSTEM]: { line } }, ...audience }).catch(report);
}

/** A GM needs no telling of what they did themselves. */
export async function tellGM(actor: Actor, words: string, facts: LineFacts = {}): Promise<void> {
  if (!isGM()) await postLine(actor, words, facts, []);
}

/** Several clicks on one counter make one line. */
export async function tellOfRaise(actor: Actor, label: string, from: number, to: number): Promise<void> {
  const key = actor.uuid + label;
  const last = game.messages.contents.at(-1);
  const { raised } = lineFacts(last);
  const words = (start: number) => t("told.raised", { label, from: start, to });
  if (last?.isAuthor && raised?.key === key) {
    await updateDocument(last, { content: contentOf(actor, words(raised.from)) }).catch(report);
  } else if (to > from) await tellGM(actor, words(from), { raised: { key, from } });
}

/** A goal of one's own may be a secret from all but these `readers` and the GM. */
export const tellOfGoal = (keeper: Actor, name: string, award: number, readers?: User[]): Promise<void> =>
  postLine(keeper, t("told.goal", { name, n: award }), { goal: { name, of: keeper.name } }, readers);
