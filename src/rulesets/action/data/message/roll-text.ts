/** An Action Roll in words, for its card, its dialog and the recap. */
import type { WorkingLine } from "../../../../core/data/card-parts";
import { type KeyPart, signed, t } from "../../../../foundry/text";
import { attributeName } from "../../config";
import { PUSH_TO_ACT, resistsWith, type RollFacts } from "./roll-facts";
import type { ActionResolution, ResolvedOutcome, ResolvedPush } from "./roll-resolution";

/** Each grade reads differently for a benefit and for a consequence (A7). */
export const verdictOf = ({ kind, grade }: ResolvedOutcome): string => (grade ? t(`action.${kind}.${grade}`) : "");

/** For an attempt that did not come to placing dice. */
export const endingOf = ({ attempt, stage }: RollFacts): string =>
  t(`action.card.${stage === "backedOut" ? stage : attempt}`);

const rolledFaces = ({ roll }: ActionResolution) => t("action.card.rolled", { faces: roll.results.join(", ") });

export function summarise(facts: RollFacts, resolution: ActionResolution): string {
  if (!resolution.settled) return rolledFaces(resolution);
  const verdicts = resolution.outcomes.filter(({ grade }) => grade).map((each) => `${each.name}: ${verdictOf(each)}`);
  return (resolution.played ? verdicts : [endingOf(facts), ...verdicts]).join("; ");
}

const sourceName = ({ source, name }: { source: KeyPart<"action.source.">; name: string }) =>
  t(`action.source.${source}`, { name });

/** Where the dice came from, and what moved each Effect. */
export function workingOf(
  facts: Pick<RollFacts, "action" | "dots" | "outcomes" | "modifiers" | "shifts" | "attempt">,
): WorkingLine[] {
  const shifts = facts.shifts.map((shift) => ({
    label: `${sourceName(shift)}: ${facts.outcomes[shift.outcome]?.name}`,
    value: t(shift.by > 0 ? "action.shift.better" : "action.shift.worse"),
  }));
  if (facts.attempt !== "rolled") return shifts;
  const more = facts.outcomes.length - 1;
  return [
    { label: facts.action || t("action.dots"), value: facts.dots },
    ...(more ? [{ label: t("action.moreOutcomes", { n: more }), value: signed(more) }] : []),
    ...facts.modifiers.map((modifier) => ({ label: sourceName(modifier), value: signed(modifier.dice) })),
    ...shifts,
  ];
}

function pushInWords(facts: RollFacts, { pay, price, cost }: ResolvedPush): string {
  const paid = cost?.edge ? t("action.effect.edge", { n: cost.edge }) : t("action.effect.stress", { n: cost?.stress });
  return t(`action.pushed.${pay}`, { price, paid, attribute: attributeName(resistsWith(facts)) });
}

/** The Push on an Outcome, by its index, or the one to act. */
export function describePush(facts: RollFacts, { pushes }: ActionResolution, key: string | number) {
  const push = pushes.find((each) => each.key === String(key));
  return push && { faces: push.faces, words: pushInWords(facts, push) };
}

export function recountRoll(facts: RollFacts, resolution: ActionResolution): string[] {
  const placed = resolution.outcomes.filter(({ face }) => face);
  const choices = placed.map(({ index, name, face, critsOn }) => {
    const crits = critsOn && t("action.critsOn", { n: critsOn });
    const used = [t("die", { face }), crits, describePush(facts, resolution, index)?.words];
    return `${name}: ${used.filter(Boolean).join(", ")}`;
  });
  const lines = [
    ...workingOf(facts).map(({ label, value }) => `${label}: ${value}`),
    describePush(facts, resolution, PUSH_TO_ACT)?.words,
    resolution.roll.results.length ? rolledFaces(resolution) : undefined,
    ...choices,
  ];
  return lines.filter((line) => line !== undefined);
}
