/** The facts that follow from what the roll dialog has been told. The preview and the roll both come from here. */
import { activeChange } from "../../../core/active-effects";
import { rivalFor } from "../../../core/actors";
import type { Boost } from "../../../core/data/boost";
import { BaseOfferModel } from "../../../core/data/offer";
import { fitName } from "../../../core/text-limits";
import { t } from "../../../foundry/text";
import { task } from "../../../rules";
import { sum } from "../../../rules/numbers";
import type { TaskCharacterModel } from "../data/actor/character";
import { TaskHeroModel } from "../data/actor/hero";
import { ConditionModel, PowerModel } from "../data/item/items";
import type { TraitModel } from "../data/item/trait";
import { type Adjustment, carryAdjustment, type Deed, otherAdjustment } from "../data/message/deed";
import type { TaskRequestModel } from "../data/message/request";
import { poolOf } from "../data/message/roll-facts";
import { coreDiceName } from "../data/message/roll-names";
import { type Terms, termsOf } from "../data/message/terms";
import { currentRules } from "../settings";
import { type DeedDraft, type DialogState, draftsOf, isSplit } from "./deed-drafts";
import { boostAdjustment, itemBoosts, ownRulesOf } from "./own-rules";
import type { Retry } from "./retry";

/** Who rolls, and what is decided for them already. Any of it may be missing. */
export interface Occasion {
  character: TaskCharacterModel | undefined;
  /** Set by the request, the challenge or the earlier attempt. */
  terms: Terms | undefined;
  retry: Retry | undefined;
  /** The GM's request that it answers. */
  request?: TaskRequestModel;
  /** Whether it answers a request whose difficulty is hidden. */
  isHidden?: boolean;
}

/** The terms that are decided for a deed. On a split roll, only the first one answers the request. */
export const givenTerms = (draft: DeedDraft, state: DialogState, { terms }: Occasion): Terms | undefined =>
  draft === draftsOf(state)[0] ? terms : undefined;

/** What the attempt takes over from the last one. Null if there was none, or a long pause has cleared it. */
export const carryFor = ({ paused }: DialogState, { retry }: Occasion): number | null =>
  retry && !paused ? retry.carry : null;

export function pickedTraits({ picks }: DeedDraft, { character }: Occasion): TraitModel[] {
  return (
    character?.traits.filter((trait) => trait.isPick && (picks[trait.id] ?? trait instanceof ConditionModel)) ?? []
  );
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
    ...otherAdjustment(fitName(t("task.hurt", { name: label })), -hurt, "dice", "hurt"),
  ];
}

function traitAdjustment({ category, id, name, rating, countsIn }: TraitModel): Adjustment {
  return { category, key: id, name: fitName(name), value: rating, unit: countsIn };
}

function typedAdjustments({ dice, points, named, plot }: DeedDraft): Adjustment[] {
  return [
    ...otherAdjustment(t("task.otherDice"), dice, "dice", "dice"),
    ...otherAdjustment(t("task.otherPoints"), points, "points", "points"),
    ...named.flatMap(({ name, value, unit }) =>
      otherAdjustment(fitName(name) || t("task.circumstance"), value, unit, name ? "named" : "unnamed"),
    ),
    ...otherAdjustment(t("task.plotPoints", { n: plot }), plot * task.PLOT_POINT_DICE, "dice", "plot"),
  ];
}

/** The Items that act on a deed by their own rule. Help was offered for the request, so it goes to the deed that answers. */
function deedBoosts(draft: DeedDraft, state: DialogState, occasion: Occasion): Boost[] {
  const { character, request } = occasion;
  const given = givenTerms(draft, state, occasion);
  const offers = given ? BaseOfferModel.standingFor(request, character?.parent.uuid) : [];
  return [...itemBoosts(draft, character, given), ...offers.map(({ boost }) => boost)];
}

const allBoosts = (state: DialogState, occasion: Occasion): Boost[] =>
  draftsOf(state).flatMap((draft) => deedBoosts(draft, state, occasion));

/** For the card: those of all its deeds, each once. */
export const boostsFor = (state: DialogState, occasion: Occasion): Boost[] => [
  ...new Map(allBoosts(state, occasion).map((boost) => [boost.id, boost])).values(),
];

export function deedFor(draft: DeedDraft, state: DialogState, occasion: Occasion): Deed {
  const { character, retry, request } = occasion;
  const boosts = deedBoosts(draft, state, occasion);
  const given = givenTerms(draft, state, occasion);
  const terms = termsOf(given ?? draft);
  const isContest = terms.kind === "contest";
  const bond = terms.kind === "gut" ? character?.traits.find(({ id }) => id === draft.against) : undefined;
  const traits = pickedTraits(draft, occasion).filter(({ id }) => id !== bond?.id);
  const conditions = character ? ConditionModel.ownedBy(character.parent) : [];
  // Another attempt keeps its target, and a contest has no Difficulty Dice to raise.
  const powerSetsFloor = !isContest && !retry && !usesChip(state, occasion);
  const isAttack = isContest && !given && terms.attack !== "none";
  const weapon = isAttack ? pickedWeapon(draft, occasion) : undefined;
  return {
    ...terms,
    label: draft.label || fitName(weapon?.name ?? ""),
    adjustments: [
      ...statAdjustments(draft, occasion),
      ...traits.filter(({ givesByOwnRule }) => !givesByOwnRule).map(traitAdjustment),
      ...boosts.flatMap(boostAdjustment),
      ...typedAdjustments(draft),
      ...carryAdjustment(carryFor(state, occasion) ?? 0),
    ],
    waived: conditions.filter((condition) => !traits.includes(condition)).map(({ id }) => id),
    ownRules: ownRulesOf(draft, boosts),
    sharedThrow: (given && request?.sharedThrow) ?? null,
    rival: isContest && !given ? rivalFor(draft.rival, draft.rivalName) : null,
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
  const coreEffects = (character && activeChange(character.parent, "coreDice")) ?? { name: "", by: 0 };
  return {
    core: character?.counter("core").value ?? state.core,
    coreName: fitName(coreDiceName({ coreName: "", coreEffects })),
    coreEffects,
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
  const { character, terms, isHidden } = occasion;
  const deeds = deedsFor(state, occasion);
  const chosen = terms ? deeds.slice(1) : deeds;
  const contests = chosen.filter(({ kind }) => kind === "contest");
  // The whole card's result is hidden, and a rival would have nothing to answer.
  if (isHidden && contests.length) return t("task.why.hiddenContest");
  if (contests.some(({ rival }) => !rival)) return t("task.why.rival");
  const challenged = deeds.map(({ rival }) => rival?.uuid).filter((uuid) => uuid !== undefined);
  if (new Set(challenged).size < challenged.length) return t("task.why.sameRival");
  const limited = allBoosts(state, occasion).filter((boost) => boost.limited);
  const usedTwice = limited.find(({ id }, index) => limited.findIndex((each) => each.id === id) < index);
  if (usedTwice) return t("task.why.oneUse", { name: usedTwice.name });
  const plot = plotPointsFor(state, occasion);
  if (plot > 0 && !character?.canAfford({ plot: -plot })) return t("task.why.plot", { n: plot });
  if (usesChip(state, occasion) && !character?.canAfford({ chips: -1 })) return t("task.why.chips");
  return undefined;
}
