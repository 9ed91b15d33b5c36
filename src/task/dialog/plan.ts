/** What the roll dialog has been told, and the facts that follow. The preview and the roll both come from here. */
import { activeChanges } from "../../kit/active-effects";
import type { Facts } from "../../kit/card/facts";
import { rivalFor } from "../../kit/who";
import { signed, t } from "../../platform/text";
import { LIMITS, task } from "../../rules";
import { sum } from "../../rules/numbers";
import { type Character, Hero } from "../character";
import { type Adjustment, type Deed, other } from "../roll/facts";
import { currentRules } from "../settings";
import { plainTerms, type Terms, termsOf } from "../terms";

/** One deed's controls. */
export function newDraft() {
  const picks: Record<string, boolean> = {};
  const named: { name: string; value: number; unit: task.Unit }[] = [];
  return {
    ...plainTerms(),
    label: "",
    /** By a Stat's key or an Item's id. */
    picks,
    dice: 0,
    points: 0,
    named,
    plot: 0,
    /** The id of the Investment that a Gut Check goes against. */
    against: "",
    rival: "",
    rivalName: "",
    /** The rival's dice, for the odds alone. */
    guess: 3,
  };
}
export type Draft = ReturnType<typeof newDraft>;

/** The plan itself is the draft on show. On a split roll, `drafts` holds them all, and `shown` says which that is. */
export function newPlan() {
  const drafts: Draft[] = [];
  return { ...newDraft(), drafts, shown: 0, core: 3, toughness: 0, chip: false, paused: false };
}
export type Plan = ReturnType<typeof newPlan>;

export const draftsOf = (plan: Plan): Draft[] =>
  plan.drafts.length ? plan.drafts.map((draft, index) => (index === plan.shown ? plan : draft)) : [plan];

/** What the dialog was opened with, and cannot change. */
export interface Given {
  /** As they stand now, which may not be as the dialog found them. */
  readonly character?: Character;
  terms?: Terms;
  /** T12 */
  retry?: { target: number; carry: number; attempt: number; follows: Facts["follows"] };
}

/** A Stat counts as it is stored, with each Active Effect and any damage as a source of its own. */
function statAdjustments(character: Character, { picks }: Draft): Adjustment[] {
  const stat = character.scores.find(({ key }) => picks[key]);
  if (!stat) return [];
  const { key, label, hurt } = stat;
  const effects = activeChanges(character.parent, `stats.${key}`);
  const value = stat.value + hurt - sum(effects.map(({ by }) => by));
  return [
    { category: "stat", key, name: label, value, unit: "dice" },
    ...effects.flatMap(({ name, by }) => other(name, by, "dice")),
    ...other(t("task.hurt", { name: label }).slice(0, LIMITS.name), -hurt, "dice"),
  ];
}

/** A condition counts until it is unticked. */
export const pickedTraits = ({ character }: Given, { picks }: Draft) =>
  character?.traits.filter(({ id, type }) => picks[id] ?? type === "taskCondition") ?? [];

export const powerOf = (given: Given, draft: Draft) =>
  pickedTraits(given, draft).find(({ category }) => category === "power");

/** T18. A split roll is always rolled, so it takes no Chip. */
export const usesChip = (plan: Plan, given: Given): boolean =>
  plan.chip && !plan.drafts.length && !!powerOf(given, plan);

export function deedFor(plan: Plan, given: Given, draft: Draft): Deed {
  const { character, retry } = given;
  const terms = termsOf(given.terms ?? draft);
  const contested = terms.kind === "contest";
  const power = powerOf(given, draft);
  const bond = terms.kind === "gut" ? character?.traits.find(({ id }) => id === draft.against) : undefined;
  const traits = pickedTraits(given, draft).filter(({ id }) => id !== bond?.id);
  return {
    ...terms,
    label: draft.label,
    adjustments: [
      ...(character ? statAdjustments(character, draft) : []),
      ...traits.map(({ category, id, name, rating, countsIn }) => ({
        category,
        key: id,
        name: name.slice(0, LIMITS.name),
        value: rating,
        unit: countsIn,
      })),
      ...other(t("task.otherDice"), draft.dice, "dice", "dice"),
      ...other(t("task.otherPoints"), draft.points, "points", "points"),
      ...draft.named.flatMap(({ name, value, unit }) => other(name || t("task.circumstance"), value, unit, "named")),
      ...other(t("task.plotPoints", { n: draft.plot }), draft.plot * task.PLOT_POINT_DICE, "dice"),
      ...other(t("task.carry"), retry && !plan.paused ? retry.carry : 0, "points"),
    ],
    rival: contested && !given.terms ? rivalFor(draft.rival, draft.rivalName) : null,
    floor: power && !contested && !retry && !usesChip(plan, given) ? task.POWER_DIFFICULTY[power.tier] : 0,
    against: bond?.rating ?? 0,
    target: retry?.target ?? null,
  };
}

export function rollerFor(plan: Plan, given: Given) {
  const { character } = given;
  const effects = character ? activeChanges(character.parent, "coreDice") : [];
  const sources = [t("task.core"), ...effects.map(({ name, by }) => `${name} ${signed(by)}`)];
  const prices = draftsOf(plan).flatMap((draft) => [
    draft.plot,
    ...pickedTraits(given, draft).map(({ price }) => price),
  ]);
  return {
    core: character?.counter("core").value ?? plan.core,
    coreName: sources.join(", ").slice(0, LIMITS.name),
    // An extra has no Plot Points, so its Stunts are free.
    plot: character instanceof Hero ? sum(prices) : 0,
    rules: currentRules(),
    correction: {},
  };
}

/** T16: what stands between this roller and a blow. A rival with no sheet has one figure for it all. */
export function guardFor({ toughness }: Plan, { character }: Given) {
  const stats = character
    ? Object.fromEntries(character.scores.map(({ key, value }) => [key, value]))
    : { endurance: toughness, willpower: toughness, courage: toughness };
  return { stats, hero: character instanceof Hero };
}
