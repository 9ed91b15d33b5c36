/** The cards that need this user. Nothing times out, so a group can play by post. */
import { list, text } from "../../platform/fields";
import { setting } from "../../platform/settings";
import { isGM } from "../../platform/system";
import { t } from "../../platform/text";
import { type Card, cardAt } from "../card/card";
import { safely, showCard } from "../card/element";
import { passagesOf } from "../card/narration";
import { awaitsMyAnswer } from "../card/request";
import { barred, type Line, linesOf } from "../ledger/effects";
import { Panel } from "../ui/panel";
import { isMine, nameOf } from "../who";

const dismissed = setting("dismissed", () => list(text()), { scope: "user" });

/** What each waiting card needs, by its id. */
const waiting = new Map<string, string>();

/** An effect that no player can see or apply: on a blind, hidden or private card, or the GM's by rule. */
const fallsToGM = (card: Card, { on, gmOnly }: Line): boolean =>
  isGM() && (card.hidden || !!gmOnly || !card.reaches(on));

function need(card: Card): string | undefined {
  if (!card.visible || card.broken) return undefined;
  if (awaitsMyAnswer(card)) return "answer";
  const mine = card.message.blind ? isGM() : card.message.isAuthor;
  if (mine && card.standing === "counts" && card.kind.unsettled?.(card)) return "choose";
  const due = linesOf(card).filter(({ state }) => state !== "applied");
  if (due.some((line) => !barred(line) && (isMine(line.on) || fallsToGM(card, line)))) return "apply";
  return mine && passagesOf(card).some(({ asked }) => asked) ? "narrate" : undefined;
}

export function reviewWaiting(ids: Iterable<string> = [...waiting.keys()]): void {
  for (const id of ids) {
    const card = cardAt(id);
    const needed = card && safely(() => need(card), undefined);
    if (needed) waiting.set(id, needed);
    else waiting.delete(id);
  }
}

export function waitingForMe(): [string, string][] {
  const skipped = new Set(dismissed.get());
  return [...waiting].filter(([id, needed]) => !skipped.has(`${id}-${needed}`));
}

function dismiss(id: string): Promise<unknown> {
  const current = new Set([...waiting].map((entry) => entry.join("-")));
  return dismissed.set([...dismissed.get().filter((key) => current.has(key)), `${id}-${waiting.get(id)}`]);
}

export const openWaiting = () =>
  Panel.open({
    id: "waiting",
    title: t("waiting.title"),
    width: 360,
    template: "kit/waiting",
    view: () => ({
      cards: waitingForMe().map(([id, needed]) => {
        const card = cardAt(id);
        const label = card?.facts.label || card?.summary;
        return { id, needed, label, name: nameOf(card?.facts.actor ?? null) };
      }),
    }),
    actions: { show: ({ key = "" }) => showCard(key), dismiss: ({ key = "" }) => dismiss(key) },
  });
