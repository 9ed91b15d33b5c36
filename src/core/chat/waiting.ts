/** The cards that need this user. Nothing times out, so a group can play by post. */
import { list, text } from "../../foundry/fields";
import { setting } from "../../foundry/settings";
import { isGM } from "../../foundry/system";
import { isPlayedByMe } from "../actors";
import { type BaseCardModel, cardOf } from "../data/card";
import { readCard } from "../data/illegal-card";
import { type EffectLine, effectLines, whyCannotChange } from "../ledger/effect-lines";
import { knownPassages } from "./narration";
import { awaitsMyAnswer } from "./roster";

type Need = "answer" | "choose" | "apply" | "narrate";

/** Each entry is `<card id>-<need>`, so a card comes back when it needs something else. */
const dismissed = setting("dismissed", () => list(text()), "user");

/** By the card's id. */
const needs = new Map<string, Need>();

function isMineToApply(card: BaseCardModel, line: EffectLine): boolean {
  if (line.state === "applied" || whyCannotChange(line)) return false;
  // No player can see or apply an effect on a blind, hidden or private card, or one that is the GM's by rule.
  const fallsToGM = card.difficultyHidden || !!line.gmOnly || !card.reaches(line.on);
  return isPlayedByMe(line.on) || (isGM() && fallsToGM);
}

function needOf(card: BaseCardModel): Need | undefined {
  if (!card.isVisible || card.isBroken) return undefined;
  if (awaitsMyAnswer(card)) return "answer";
  const isMine = card.parent.blind ? isGM() : card.parent.isAuthor;
  if (isMine && card.counts && !card.byItself && card.awaitsChoice) return "choose";
  if (effectLines(card).some((line) => isMineToApply(card, line))) return "apply";
  if (isMine && knownPassages(card).some(({ asked }) => asked)) return "narrate";
  return undefined;
}

/** Looks at these cards again, or at all that are waiting. */
export function reviewWaiting(ids: Iterable<string> = [...needs.keys()]): void {
  for (const id of ids) {
    const card = cardOf(id);
    const need = card && readCard(() => needOf(card));
    if (need) needs.set(id, need);
    else needs.delete(id);
  }
}

export function waitingForMe(): { id: string; need: Need }[] {
  const skipped = new Set(dismissed.get());
  return [...needs].map(([id, need]) => ({ id, need })).filter(({ id, need }) => !skipped.has(`${id}-${need}`));
}

export function dismissWaiting(id: string): Promise<unknown> {
  const current = new Set([...needs].map((entry) => entry.join("-")));
  return dismissed.set([...dismissed.get().filter((key) => current.has(key)), `${id}-${needs.get(id)}`]);
}
