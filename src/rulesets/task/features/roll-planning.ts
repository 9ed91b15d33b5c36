/** The facts that follow from what the roll dialog has been told. The preview and the roll both come from here. */
import { activeChange } from "../../../core/active-effects";
import { rivalFor } from "../../../core/actors";
import { signed, t } from "../../../foundry/text";
import { LIMITS, task } from "../../../rules";
import { sum } from "../../../rules/numbers";
import type { TaskCharacterModel } from "../data/actor/character";
import { TaskHeroModel } from "../data/actor/hero";
import { ConditionModel, PowerModel } from "../data/item/items";
import type { TraitModel } from "../data/item/trait";
import { type Adjustment, type Deed, otherAdjustment } from "../data/message/deed";
import { poolOf } from "../data/message/roll-facts";
import { type Terms, termsOf } from "../data/message/terms";
import { currentRules } from "../settings";
import { type DeedDraft, type DialogState, draftsOf, isSplit } from "./deed-drafts";
import type { Retry } from "./retry";

/** Who rolls, and what is decided for them already. Any of it may be missing. */
export interface Occasion {
  character: TaskCharacterModel | undefined;
  /** Set by the request, the challenge or the earlier attempt. */
  terms: Terms | undefined;
  retry: Retry | undefined;
}

const shortened = (name: string) => name.slice(0, LIMITS.name);

export function pickedTraits({ picks }: DeedDraft, { character }: Occasion): TraitModel[] {
  return character?.traits.filter((trait) => picks[trait.id] ?? trait instanceof ConditionModel) ?? [];
}

export const pickedPower = (draft: DeedDraft, occasion: Occasion): PowerModel | undefined =>
  pickedTraits(draft, occasion).find((trait) => trait instanceof PowerModel);

export const pickedWeapon = (draft: DeedDraft, occasion: Occasion): TraitModel | undefined =>
  pickedTraits(draft, occasion).find(({ weapon }) => weapon);

/** A split roll is always rolled, so it takes no Chip. */
export const usesChip = (state: DialogState, occasion: Occasion): boolean =>
  state.chip && !isSplit(state) && !!pickedPower(state, occasion);

/** A Stat counts as it is stored, with Active Effects and any damage as sources of their own. */
function statAdjustments({ picks }: DeedDraft, { character }: Occasion): Adjustment[] {
  const stat = character?.scores.find(({ key }) => picks[key]);
  if (!character || !stat) return [];
  const { key, label, hurt } = stat;
  const change = activeChange(character.parent, `stats.${key}`);
  return [
    { category: "stat", key, name: label, value: stat.value + hurt - (change?.by ?? 0), unit: "dice" },
    ...(change ? otherAdjustment(change.name, change.by, "dice") : []),
    ...otherAdjustment(shortened(t("task.hurt", { name: label })), -hurt, "dice"),
  ];
}

function traitAdjustment({ category, id, name, rating, countsIn }: TraitModel): Adjustment {
  return { category, key: id, name: shortened(name), value: rating, unit: countsIn };
}

function typedAdjustments({ dice, points, named, plot }: DeedDraft): Adjustment[] {
  return [
    ...otherAdjustment(t("task.otherDice"), dice, "dice", "dice"),
    ...otherAdjustment(t("task.otherPoints"), points, "points", "points"),
    ...named.flatMap(({ name, value, unit }) => otherAdjustment(name || t("task.circumstance"), value, unit, "named")),
    ...otherAdjustment(t("task.plotPoints", { n: plot }), plot * task.PLOT_POINT_DICE, "dice"),
  ];
}

export function deedFor(draft: DeedDraft, state: DialogState, occasion: Occasion): Deed {
  const { character, retry } = occasion;
  const terms = termsOf(occasion.terms ?? draft);
  const isContest = terms.kind === "contest";
  const bond = terms.kind === "gut" ? character?.traits.find(({ id }) => id === draft.against) : undefined;
  const traits = pickedTraits(draft, occasion).filter(({ id }) => id !== bond?.id);
  // Another attempt keeps its target, and a contest has no Difficulty Dice to raise.
  const powerSetsFloor = !isContest && !retry && !usesChip(state, occasion);
  const isAttack = isContest && !occasion.terms && terms.attack !== "none";
  const weapon = isAttack ? pickedWeapon(draft, occasion) : undefined;
  return {
    ...terms,
    label: draft.label || shortened(weapon?.name ?? ""),
    adjustments: [
      ...statAdjustments(draft, occasion),
      ...traits.map(traitAdjustment),
      ...typedAdjustments(draft),
      ...otherAdjustment(t("task.carry"), retry && !state.paused ? retry.carry : 0, "points"),
    ],
    rival: isContest && !occasion.terms ? rivalFor(draft.rival, draft.rivalName) : null,
    floor: powerSetsFloor ? (pickedPower(draft, occasion)?.difficulty ?? 0) : 0,
    against: bond?.rating ?? 0,
    target: retry?.target ?? null,
  };
}

/** An extra has no Plot Points, so its Stunts are free. */
function plotPointsFor(state: DialogState, occasion: Occasion): number {
  if (!(occasion.character instanceof TaskHeroModel)) return 0;
  const priceOf = (draft: DeedDraft) => draft.plot + sum(pickedTraits(draft, occasion).map(({ price }) => price));
  return sum(draftsOf(state).map(priceOf));
}

export function rollerFor(state: DialogState, occasion: Occasion) {
  const { character } = occasion;
  const change = character && activeChange(character.parent, "coreDice");
  return {
    core: character?.counter("core").value ?? state.core,
    coreName: shortened(change ? `${t("task.core")}, ${change.name} ${signed(change.by)}` : t("task.core")),
    plot: plotPointsFor(state, occasion),
    rules: currentRules(),
    correction: {},
  };
}

/** Every deed of the roll. It refuses if the pool of any is past the limits. */
export function deedsFor(state: DialogState, occasion: Occasion): Deed[] {
  const roller = rollerFor(state, occasion);
  const deeds = draftsOf(state).map((draft) => deedFor(draft, state, occasion));
  for (const deed of deeds) poolOf(roller, deed);
  return deeds;
}

/** Whether it is the roller whom a failure hurts. A challenger's attack hurts the rival. */
export const endangersRoller = ({ attack, rival }: Deed): boolean => attack !== "none" && !rival;

/** What stands between the roller and a blow (T16). With no sheet, one figure serves against every kind. */
export function victimFor({ toughness }: DialogState, { character }: Occasion) {
  const stats = character
    ? Object.fromEntries(character.scores.map(({ key, value }) => [key, value]))
    : { endurance: toughness, willpower: toughness, courage: toughness };
  return { stats, hero: character instanceof TaskHeroModel };
}

export function whyCannotRoll(state: DialogState, occasion: Occasion): string | undefined {
  const { character, terms } = occasion;
  const deeds = deedsFor(state, occasion);
  if (!terms && deeds.some(({ kind, rival }) => kind === "contest" && !rival)) return t("task.why.rival");
  const challenged = deeds.map(({ rival }) => rival?.uuid).filter((uuid) => uuid !== undefined);
  if (new Set(challenged).size < challenged.length) return t("task.why.sameRival");
  const plot = plotPointsFor(state, occasion);
  if (plot > 0 && !character?.canAfford({ plot: -plot })) return t("task.why.plot", { n: plot });
  if (usesChip(state, occasion) && !character?.canAfford({ chips: -1 })) return t("task.why.chips");
  return undefined;
}
