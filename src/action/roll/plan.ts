/** What the roll dialog has been told, and the facts that follow. The preview and the roll both come from here. */
import { activeChanges } from "../../kit/active-effects";
import { unaffordable } from "../../kit/ledger/effects";
import { systemOf } from "../../kit/ledger/ledger";
import { whoIs } from "../../kit/who";
import { t } from "../../platform/text";
import { sum } from "../../rules/numbers";
import { ActionCharacter, DISTINCTIONS, MODERATE_PERIL, STRESSED } from "../character";
import type { Stakes } from "../request/facts";
import { actionList, attributeOf, dramaDice, dramaEdge } from "../settings";
import { type Draft, draft, outcomesFrom, tooManyOutcomes } from "../stakes";
import { attemptOf, PAYMENTS, type RollFacts, TO_ACT, tooManyDice } from "./facts";

export function newPlan(character: ActionCharacter | undefined, stakes: Stakes | undefined) {
  const waived: Record<string, boolean> = {};
  const worsens: Record<string, number> = {};
  const drafts: Draft[] = stakes ? [] : [draft("benefit"), draft("consequence")];
  return {
    label: stakes?.label ?? "",
    action: actionList.entries()[0]?.key ?? "",
    dots: 1,
    drafts,
    peril: stakes?.peril ?? character?.peril ?? MODERATE_PERIL,
    automatic: stakes?.automatic ?? false,
    bonus: 0,
    waived,
    /** The Outcome whose Effect each level 1 Harm worsens. */
    worsens,
    /** `assist <uuid>` or `edge <uuid>`. */
    help: "",
    ability: "",
    /** An Aptitude's or a Knowledge's id, or `setup`. */
    shift: "",
    shiftOn: 0,
    bargain: "",
    /** An Outcome's index, or blank for a die. */
    bargainOn: "",
    drama: "",
    /** How the Push is paid that lets a gravely harmed character act. */
    toAct: "",
    price: "",
  };
}
export type Plan = ReturnType<typeof newPlan>;

/** A13: Harm 1 and 2 bear on their own Attribute's rolls; Stressed and anything worse bear on all. */
export const harmsFor = (character: ActionCharacter | undefined, attribute: string | undefined) =>
  character?.harms.filter((harm) => harm.slot > 2 || [attribute, STRESSED.tag].includes(harm.attribute)) ?? [];

export function factsFor(plan: Plan, character: ActionCharacter | undefined, stakes: Stakes | undefined) {
  const chosen = character?.actions.find(({ key }) => key === plan.action);
  const attribute = attributeOf(chosen?.group) ?? "body";
  const outcomes = [...(stakes?.outcomes ?? []), ...outcomesFrom(plan.drafts, !!stakes)];
  if (!outcomes.length)
    outcomes.push(...outcomesFrom([{ ...draft("benefit"), name: plan.label || t("action.plainOutcome") }]));
  const onto = (index: number | string = 0) => Math.min(Number(index), outcomes.length - 1);
  const itemName = (id: string) => character?.parent.items.get(id)?.name;
  const rolled = !plan.automatic;
  const harms = harmsFor(character, attribute).filter(({ key }) => !plan.waived[key]);

  const [way, uuid] = plan.help.split(" ");
  const helper = systemOf(ActionCharacter, uuid)?.parent;
  const help: RollFacts["help"] =
    rolled && helper ? { from: whoIs(helper), pay: way === "edge" ? way : "assist" } : null;
  const slot = DISTINCTIONS.find((each) => each === plan.drama);
  const effects = chosen && character ? activeChanges(character.parent, `dots.${chosen.key}`) : [];

  const modifiers: RollFacts["modifiers"] = [];
  const shifts: RollFacts["shifts"] = [];
  for (const { name, by } of effects) modifiers.push({ source: "effect", name, dice: by });
  for (const { key, name, slot: level } of harms) {
    if (level === 1) shifts.push({ source: "harm", name, outcome: onto(plan.worsens[key]), by: -1 });
    if (level === 2) modifiers.push({ source: "harm", name, dice: -1 });
  }
  if (help) modifiers.push({ source: help.pay, name: help.from.hidden ? t("someone") : help.from.name, dice: 1 });
  const ability = itemName(plan.ability);
  if (ability) modifiers.push({ source: "ability", name: ability, dice: 1 });
  const knack = itemName(plan.shift);
  if (knack || plan.shift === "setup") {
    shifts.push({ source: knack ? "item" : "setup", name: knack ?? "", outcome: onto(plan.shiftOn), by: 1 });
  }
  if (plan.bargain && (plan.bargainOn || !rolled))
    shifts.push({ source: "bargain", name: plan.bargain, outcome: onto(plan.bargainOn), by: 1 });
  else if (plan.bargain) modifiers.push({ source: "bargain", name: plan.bargain, dice: 1 });
  if (slot) modifiers.push({ source: "drama", name: character?.distinctions[slot] ?? "", dice: -dramaDice.get() });
  if (plan.bonus) modifiers.push({ source: "other", name: "", dice: plan.bonus });

  const needsPush = rolled && harms.some((harm) => harm.slot > 2) && help?.pay !== "assist";
  const pay = needsPush ? PAYMENTS.find((each) => each === plan.toAct) : undefined;
  const pushes: RollFacts["pushes"] = pay ? { [TO_ACT]: { pay, price: plan.price } } : {};
  const facts = {
    label: plan.label,
    action: chosen?.label ?? "",
    attribute,
    dots: chosen ? (character?.dots[chosen.key] ?? 0) - sum(effects.map(({ by }) => by)) : plan.dots,
    ratings: character?.ratings ?? {},
    peril: plan.peril,
    inDanger: stakes?.inDanger ?? false,
    attempt: rolled ? "rolled" : "automatic",
    outcomes,
    modifiers: rolled ? modifiers : [],
    shifts,
    help,
    drama: slot ? { slot, edge: dramaEdge.get() } : null,
    pushes,
  } satisfies Partial<RollFacts>;
  return { facts, needsPush };
}

export const pastLimits = (facts: Parameters<typeof attemptOf>[0]): string | false =>
  tooManyOutcomes(facts.outcomes) || tooManyDice(attemptOf(facts));

/** Why this plan cannot be rolled, if it cannot. */
export function refusalOf(
  { facts, needsPush }: ReturnType<typeof factsFor>,
  character: ActionCharacter | undefined,
): string | false {
  const { help, drama } = facts;
  const push = facts.pushes[TO_ACT];
  const own = character && whoIs(character.parent);
  const ownEdge = Number(push?.pay === "edge") + Number(help?.pay === "edge" && help.from.uuid === own?.uuid);
  return (
    pastLimits(facts) ||
    (drama && facts.attempt === "automatic" && t("action.why.drama")) ||
    (drama && own && unaffordable(own, { [`${drama.slot}Drama`]: 1 })) ||
    (needsPush && !push && t("action.why.gravelyHarmed")) ||
    (push?.pay === "bargain" && !push.price && t("input.blank", { field: t("action.price") })) ||
    (help && unaffordable(help.from, help.pay === "edge" ? { edge: -1 } : { stress: 1 })) ||
    (own && unaffordable(own, { edge: -ownEdge, ...(push?.pay === "resist" && { stress: 1 }) })) ||
    false
  );
}
