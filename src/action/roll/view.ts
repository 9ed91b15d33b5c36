import type { Step } from "../../kit/card/kind";
import { held, tray } from "../../kit/card/placing";
import { linesOf, unaffordable } from "../../kit/ledger/effects";
import type { Amounts } from "../../kit/ledger/receipt";
import { nameOf } from "../../kit/who";
import { signed, t } from "../../platform/text";
import { stakeView } from "../stakes";
import { PAYMENTS, resistsWith, type RollFacts, TO_ACT } from "./facts";
import type { Result, RollCard } from "./result";

type Resolved = Result["outcomes"][number];

/** A7: each grade reads differently for a benefit and for a consequence. */
const verdict = ({ kind, grade }: Resolved) => (grade ? t(`action.${kind}.${grade}`) : "");

export function summary({ facts, result }: RollCard): string {
  if (!result.settled) return t("action.card.rolled", { faces: result.results.join(", ") });
  const told = result.outcomes.filter(({ grade }) => grade).map((each) => `${each.name}: ${verdict(each)}`);
  return [...(result.played ? [] : [t(`action.card.${ending(facts)}`)]), ...told].join("; ");
}

const ending = ({ attempt, stage }: RollFacts) => (stage === "backedOut" ? stage : attempt);

/** Where the dice came from, and what moved each Effect. The dialog shows the same lines. */
export function working(
  facts: Pick<RollFacts, "action" | "dots" | "outcomes" | "modifiers" | "shifts" | "attempt">,
): Step[] {
  const source = (from: { source: string; name: string }) => t(`action.source.${from.source}`, { name: from.name });
  const more = facts.outcomes.length - 1;
  const pool = [
    { label: facts.action || t("action.dots"), value: facts.dots },
    ...(more ? [{ label: t("action.moreOutcomes", { n: more }), value: signed(more) }] : []),
    ...facts.modifiers.map((modifier) => ({ label: source(modifier), value: signed(modifier.dice) })),
  ];
  const shifts = facts.shifts.map((shift) => ({
    label: `${source(shift)}: ${facts.outcomes[shift.outcome]?.name}`,
    value: t(shift.by > 0 ? "action.shift.better" : "action.shift.worse"),
  }));
  return [...(facts.attempt === "rolled" ? pool : []), ...shifts];
}

/** Why a Push cannot be paid in each way, if it cannot. */
export function whyNotPush({ facts: { actor } }: RollCard): Record<string, string | undefined> {
  const lacking = (changes: Amounts) => (actor ? unaffordable(actor, changes) : undefined);
  return { edge: lacking({ edge: -1 }), resist: actor ? lacking({ stress: 1 }) : t("action.why.noSheet") };
}

function pushView({ facts, result }: RollCard, key: string) {
  const push = result.pushes.find((each) => each.key === key);
  const attribute = t(`action.list.${resistsWith(facts)}`);
  const paid = push?.cost?.edge
    ? t("action.effect.edge", { n: 1 })
    : t("action.effect.stress", { n: push?.cost?.stress });
  return push && { faces: push.faces, words: t(`action.pushed.${push.pay}`, { price: push.price, attribute, paid }) };
}

export function recount(card: RollCard): string[] {
  const { results, outcomes } = card.result;
  const choices = outcomes.flatMap(({ index, name, face, critsOn }) => {
    const used = [
      t("die", { face }),
      critsOn && t("action.critsOn", { n: critsOn }),
      pushView(card, `${index}`)?.words,
    ];
    return face ? `${name}: ${used.filter(Boolean).join(", ")}` : [];
  });
  const before = working(card.facts).map(({ label, value }) => `${label}: ${value}`);
  const thrown = results.length ? t("action.card.rolled", { faces: results.join(", ") }) : undefined;
  return [...before, pushView(card, TO_ACT)?.words, thrown, ...choices].flatMap((line) => line ?? []);
}

function nextStep(card: RollCard): string {
  const { result, facts } = card;
  if (!result.played) return t(`action.card.${ending(facts)}`);
  if (result.settled) return "";
  if (!card.editable) return t("action.step.waiting", { name: nameOf(facts.actor) || card.message.author?.name });
  if (held(card).length) return t("action.step.place");
  if (!result.complete) return t(result.outcomes.length > 1 ? "action.step.pick" : "action.step.pickOne");
  return t(result.crits.includes(undefined) ? "action.step.crit" : "action.step.confirm");
}

/** A8. Once a Push has been bought, the attempt has happened. */
export const mayBackOut = ({ result }: RollCard): boolean =>
  result.peril <= 1 && !result.settled && result.pushes.every(({ key }) => key === TO_ACT);

export function view(card: RollCard) {
  const { facts, result } = card;
  const choosing = card.editable && !result.settled;
  const where = (place: number) =>
    result.outcomes[place]?.name ?? (result.complete ? t("action.discarded") : undefined);
  const dice = tray(card, result.results, result.places.map(where)).map((die) => ({
    ...die,
    discarded: (result.complete || !result.played) && !result.outcomes.some((each) => each.die === die.index),
  }));
  const stressed = linesOf(card).find(({ key, state }) => key === "stressed" && state === "open");
  return {
    tags: [
      facts.action,
      t("action.peril.tag", { name: t(`action.peril.${result.peril}`) }),
      facts.inDanger && t("action.inDanger"),
    ],
    working: [
      ...working(facts),
      ...result.pairs.map((pair) => ({
        label: t("action.fillIn", { faces: pair.join(", ") }),
        value: Math.min(...pair),
      })),
    ],
    choosing,
    dice,
    discards: dice.filter(({ discarded }) => discarded),
    holding: held(card).length > 0,
    crits: result.crits.length,
    outcomes: result.outcomes.map((each) => ({
      ...each,
      ...stakeView(each),
      verdict: verdict(each),
      push: pushView(card, String(each.index)),
      mayPush: choosing && !each.pushed && !!each.earned && each.earned !== "success",
      mayCrit: choosing && result.crits.includes(undefined),
      mayNameHarm: card.editable && result.settled && each.harms && each.level > 0 && !!facts.actor,
    })),
    toAct: pushView(card, TO_ACT),
    payments: PAYMENTS.map((pay) => ({ pay, whyNot: whyNotPush(card)[pay] })),
    step: nextStep(card),
    played: result.played,
    complete: result.complete,
    mayBackOut: choosing && mayBackOut(card),
    mayChange: card.editable && result.settled && facts.attempt === "rolled",
    stressed: stressed?.on.uuid,
  };
}
