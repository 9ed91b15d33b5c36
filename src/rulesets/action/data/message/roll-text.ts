/** An Action Roll in words, for its card, its dialog and the recap. */
import { giving } from "../../../../core/data/boost";
import type { WorkingLine } from "../../../../core/data/card-parts";
import { type KeyPart, signed, t } from "../../../../foundry/text";
import { attributeName, perilName } from "../../config";
import { actionList } from "../../settings";
import { actionKeyOf, hasBackedOut, perilOf, PUSH_TO_ACT, resistsWith, type RollFacts } from "./roll-facts";
import type { ActionResolution, ResolvedOutcome, ResolvedPush } from "./roll-resolution";

/** Each grade reads differently for a benefit and for a consequence (A7). */
export const verdictOf = ({ kind, grade }: ResolvedOutcome): string => (grade ? t(`action.${kind}.${grade}`) : "");

/** For an attempt that did not come to placing dice. */
export const endingOf = (facts: RollFacts): string =>
  t(`action.card.${hasBackedOut(facts) ? "backedOut" : facts.attempt}`);

/** Says why a card that was backed out of is open again, if it is. */
export function lapseOf(facts: RollFacts): string | undefined {
  if (facts.stage !== "backedOut" || hasBackedOut(facts)) return undefined;
  return t("action.card.lapsed", { peril: perilName(perilOf(facts)) });
}

export const actionName = (facts: Pick<RollFacts, "action" | "builtInAction">): string =>
  actionList.builtInLabel(actionKeyOf(facts)) || facts.action;

export const fillInLines = ({ roll }: ActionResolution): WorkingLine[] =>
  roll.fillIns.map((pair) => ({ label: t("action.fillIn", { faces: pair.join(", ") }), value: Math.min(...pair) }));

const rolledFaces = (faces: number[]) => t("action.card.rolled", { faces: faces.join(", ") });

export function summarise(facts: RollFacts, resolution: ActionResolution): string {
  if (!resolution.settled) return rolledFaces(resolution.roll.results);
  const verdicts = resolution.outcomes.filter(({ grade }) => grade).map((each) => `${each.name}: ${verdictOf(each)}`);
  return (resolution.played ? verdicts : [endingOf(facts), ...verdicts]).join("; ");
}

export const sourceName = ({ source, name }: { source: KeyPart<"action.source.">; name: string }) =>
  t(`action.source.${source}`, { name });

/** Where the dice came from, and what moved each Effect. */
export function workingOf(
  facts: Pick<
    RollFacts,
    "action" | "builtInAction" | "dots" | "outcomes" | "modifiers" | "shifts" | "attempt" | "boosts"
  >,
): WorkingLine[] {
  const shifts = facts.shifts.map((shift) => ({
    label: `${sourceName(shift)}: ${facts.outcomes[shift.outcome]?.name}`,
    value: t(shift.by > 0 ? "action.shift.better" : "action.shift.worse", { n: Math.abs(shift.by) }),
  }));
  if (facts.attempt !== "rolled") {
    const assists = facts.modifiers.filter(({ source }) => source === "assist");
    const offers = facts.boosts.filter(({ source }) => source === "offer");
    const helpers = [...assists.map(sourceName), ...offers.map(({ name }) => name)];
    return [...helpers.map((label) => ({ label, value: t("action.letsAct") })), ...shifts];
  }
  const more = facts.outcomes.length - 1;
  return [
    { label: actionName(facts) || t("action.dots"), value: facts.dots },
    ...(more ? [{ label: t("action.moreOutcomes", { n: more }), value: signed(more) }] : []),
    ...facts.modifiers.map((modifier) => ({ label: sourceName(modifier), value: signed(modifier.dice) })),
    ...giving(facts.boosts, "dice").map(({ name, amount }) => ({ label: name, value: signed(amount) })),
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

function recountPush(facts: RollFacts, resolution: ActionResolution, key: string | number): string | undefined {
  const push = describePush(facts, resolution, key);
  return push?.faces.length ? `${push.words} ${rolledFaces(push.faces)}` : push?.words;
}

function recountOutcome(facts: RollFacts, resolution: ActionResolution, outcome: ResolvedOutcome): string | undefined {
  const { index, name, face, critsOn } = outcome;
  const crits = critsOn && t("action.critsOn", { n: critsOn });
  const used = [face && t("die", { face }), crits, recountPush(facts, resolution, index)].filter(Boolean);
  return used.length ? `${name}: ${used.join(", ")}` : undefined;
}

export function recountRoll(facts: RollFacts, resolution: ActionResolution): string[] {
  const { roll, crits, outcomes, settled } = resolution;
  const toAct = recountPush(facts, resolution, PUSH_TO_ACT);
  const lines = [
    ...[...workingOf(facts), ...fillInLines(resolution)].map(({ label, value }) => `${label}: ${value}`),
    toAct && `${t("action.toAct")}: ${toAct}`,
    roll.results.length ? rolledFaces(roll.results) : undefined,
    crits.length ? t("action.crits", { n: crits.length }) : undefined,
    lapseOf(facts),
    ...outcomes.map((outcome) => recountOutcome(facts, resolution, outcome)),
    settled ? undefined : t("action.card.unconfirmed"),
  ];
  return lines.filter((line) => line !== undefined);
}
