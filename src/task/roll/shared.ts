/** What a plain roll and a split roll do alike: costs, rerolls, further attempts, corrections, rulings and telling. */
import type { Card } from "../../kit/card/card";
import type { Passage } from "../../kit/card/kind";
import { held, hold, letGo } from "../../kit/card/placing";
import { type Effect, unaffordable } from "../../kit/ledger/effects";
import type { Question } from "../../kit/ui/ask";
import { sheetless } from "../../kit/who";
import { Refusal, t } from "../../platform/text";
import { LIMITS } from "../../rules";
import { isCharacter } from "../character";
import { openDialog } from "../dialog/dialog";
import { worded } from "../terms";
import { difficultyOf } from "./dice";
import { type Played, type Rolled, TaskRoll } from "./facts";
import { RESULTS, turnsOf } from "./meeting";
import { recount, summary } from "./view";

export function costs({ facts: { actor: on, plot, rerolls } }: Rolled): Effect[] {
  if (!on) return [];
  const spend = (key: string, n: number, label: string) => ({ key, on, label, changes: { plot: -n }, cost: true });
  return [
    ...(plot ? [spend("plot", plot, t("task.plotPoints", { n: plot }))] : []),
    ...Object.keys(rerolls).map((key) => spend(`reroll${key}`, 1, t("task.effect.reroll"))),
  ];
}

/** T17 */
async function reroll(card: Rolled): Promise<void> {
  const { actor, rerolls } = card.facts;
  const dice = held(card).sort((a, b) => a - b);
  if (!dice.length || !actor) return;
  const text = unaffordable(actor, { plot: -1 });
  if (text) throw new Refusal("say", { text });
  const key = String(Object.keys(rerolls).length);
  try {
    await card.save({ [`rerolls.${key}`]: dice });
  } finally {
    // If only the payment failed, the dice are already thrown and must not be offered again.
    if (foundry.utils.hasProperty(card.message, `system.rerolls.${key}`)) letGo(card);
  }
}

export const actions = {
  hold: (card: Rolled, { key }: DOMStringMap) => hold(card, Number(key), true),
  reroll,
  retry: (card: Rolled, { key }: DOMStringMap, event: MouseEvent) =>
    openDialog({ actor: card.actor, event, retrying: { card, played: card.result.deeds[Number(key)] } }),
};

/** On a split roll, each question says which deed it is about. */
const about = ({ deed, at }: Played, name: string, value: Question["value"], more: Partial<Question>): Question => ({
  name: name + at,
  label: [at && deed.label, t(`task.amend.${name}`)].filter(Boolean).join(": "),
  value,
  ...more,
});

const within = (limit: number) => ({ min: -limit, max: limit });

export const corrections = ({ facts, result }: Rolled): Question[] =>
  result.deeds.flatMap((played) => {
    const { deed } = played;
    const own = [about(played, "dice", 0, within(LIMITS.dice)), about(played, "points", 0, within(LIMITS.points))];
    if (deed.kind === "contest") return own;
    const rival =
      deed.target === null
        ? about(played, "difficulty", difficultyOf(facts, deed).asked, { min: 1, max: LIMITS.dice })
        : about(played, "target", deed.target, within(LIMITS.points));
    return [...own, { ...rival, secret: true }];
  });

export const rulings = ({ result }: Rolled): Question[] =>
  result.deeds.flatMap((played) => {
    const { deed, rolled, meeting } = played;
    if (!rolled || !meeting) return [];
    const turns = turnsOf(deed, meeting);
    const verdict = about(played, "result", rolled.result, { options: worded("result", RESULTS) });
    return turns ? [verdict, about(played, "turns", turns, { min: 1, max: LIMITS.points })] : verdict;
  });

/** T8. Each result has words of its own, so a reroll never leaves a failure told under a success. */
export const passages = ({ facts, result, request }: Rolled): Passage[] =>
  result.deeds.flatMap(({ deed, at, meeting }) => {
    if (!meeting) return [];
    const beaten = meeting.result === "failure" && meeting.difference !== 0 && deed.kind === "contest";
    const winner = meeting.result === "success" ? facts.actor : beaten ? request?.facts.actor : null;
    const teller = winner ?? sheetless(t(`task.title.${facts.rules.title}`));
    return { slot: meeting.result + at, label: (at && deed.label) || t("task.story"), teller };
  });

export const behaviour = () => ({
  ruleSet: "task",
  Roll: TaskRoll,
  summary,
  recount,
  accepts: isCharacter,
  answer: (card: Card, actor: Actor | undefined, event: MouseEvent) => openDialog({ actor, event, answering: card }),
});
