import type { Step } from "../../kit/card/kind";
import { tray } from "../../kit/card/placing";
import { barred } from "../../kit/ledger/effects";
import { systemOf } from "../../kit/ledger/ledger";
import { nameOf } from "../../kit/who";
import { signed, t } from "../../platform/text";
import { task } from "../../rules";
import { Hero } from "../character";
import { rungName } from "../terms";
import { amount } from "../trait";
import { difficultyOf, poolOf, rerollDice, type Snapshot } from "./dice";
import { type Deed, isDeclared, type Played, type Rolled, type Thrown } from "./facts";
import { outcomeOf, succeeds, turnsOf } from "./meeting";

/** Past this many, dice are drawn small and in order. */
const MANY = 12;

/** With a true minus. */
export const figure = (n: number) => (n < 0 ? signed(n) : String(n));

export const sideView = (side: Thrown, name: string) => ({
  ...side,
  name,
  total: figure(side.total),
  many: side.faces.length > MANY,
  faces: side.faces.length > MANY ? [...side.faces].sort().reverse() : side.faces,
  // A bare target has nothing to add its points to.
  points: (side.kind !== "difficulty" && side.points) || 0,
  unrolled: side.pairs && t("task.unrolled", { n: side.pairs * 2, sum: side.pairs * task.UNROLLED_PAIR }),
});

export const coreStep = ({ core, coreName }: Snapshot): Step => ({
  label: coreName || t("task.unit.dice"),
  value: t("dice", { n: core }),
});

/** Where a deed's dice and points came from, and what raised its difficulty. The dialog shows the same lines. */
export const working = (facts: Snapshot, deed: Deed): Step[] => [
  ...poolOf(facts, deed).adjustments.map(({ name, value, unit }) => ({ label: name, value: amount(value, unit) })),
  ...(deed.floor ? [{ label: t("task.floor"), value: t("dice", { n: deed.floor }) }] : []),
  ...(deed.against ? [{ label: t("task.againstBond"), value: amount(deed.against, "dice") }] : []),
];

export function rerollSteps(card: Rolled): Step[] {
  const rerolls = Object.keys(rerollDice(card.facts));
  return (rerolls.length ? ["pool", ...rerolls] : []).map((series, n) => ({
    label: t(n ? "task.rerollOf" : "task.firstThrow", { n }),
    value: card.faces(series).join(" "),
  }));
}

/** The roller's dice, which can be picked up while a Plot Point could reroll them. */
export function handView(card: Rolled, faces: readonly number[], notes?: (string | undefined)[]) {
  const dice = tray(card, [...faces], notes);
  const many = dice.length > MANY;
  if (many) dice.sort((a, b) => b.face - a.face);
  const canPay = card.editable && card.standing === "counts" && systemOf(Hero, card.actor)?.affords({ plot: -1 });
  return { dice, many, mayReroll: !!canPay && dice.length > 0, holding: dice.filter(({ held }) => held).length };
}

function rivalName(card: Rolled, { deed, at }: Played): string {
  if (deed.kind === "contest") return nameOf(deed.rival ?? card.request?.facts.actor ?? null) || t("rival.unnamed");
  const { level, dice } = difficultyOf(card.facts, deed, at);
  const name = rungName(level);
  return dice ? name : t("task.targetOf", { name });
}

/** T12. The carry would give a hidden target away. */
function retryView(card: Rolled, own: Thrown, rival: Thrown) {
  const { actor } = card.facts;
  const whyNot = card.hidden ? t("task.why.reveal") : actor && barred({ on: actor });
  return { carry: task.carry(own.total, rival.total), whyNot };
}

/** The view of `task/outcome`. */
export function deedView(card: Rolled, played: Played) {
  const { facts } = card;
  const { deed, at, own } = played;
  const meeting = outcomeOf(card, played);
  const idle = facts.round && own && own.total <= 0 && isDeclared(card, deed);
  if (!own || !meeting) return { idle, rival: undefined, time: undefined };
  const turns = turnsOf(deed, meeting);
  const unit = task.timeUnit(deed.work, difficultyOf(facts, deed, at).level);
  return {
    ...meeting,
    idle,
    index: Number(at),
    tone: succeeds(meeting.result) ? "success" : meeting.result === "failure" ? "failure" : "partial",
    difference: meeting.difference ? signed(meeting.difference) : "0",
    rival: sideView(meeting.rival, rivalName(card, played)),
    time: turns && t(`task.time.${unit}`, { n: Number(facts.ruling[`turns${at}`] ?? turns) }),
    sequel: card.sequel(at)?.id,
    retry: card.editable && deed.kind === "task" && !succeeds(meeting.result) && retryView(card, own, meeting.rival),
  };
}

export const summary = (card: Rolled): string =>
  card.result.deeds
    .map((played) => {
      const { deed, at, own } = played;
      const meeting = outcomeOf(card, played);
      const words = !own
        ? t(at ? "task.summary.placing" : "task.summary.chip")
        : t(meeting ? "task.summary.met" : "task.summary.total", {
            result: meeting && t(`task.result.${meeting.result}`),
            total: figure(own.total),
            rival: meeting && figure(meeting.rival.total),
          });
      return at ? `${deed.label}: ${words}` : words;
    })
    .join("; ");

export const recount = (card: Rolled): string[] =>
  card.result.deeds.flatMap((played) => {
    const { rival, time } = deedView(card, played);
    const own = played.own && sideView(played.own, (played.at && played.deed.label) || t("task.unit.dice"));
    const sides = [own, rival].flatMap((side) =>
      side ? `${side.name}: ${[...side.faces, ...(side.again ?? []), "→", side.total].join(" ")}` : [],
    );
    return time ? [...sides, time] : sides;
  });
