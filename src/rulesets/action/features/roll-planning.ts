/** The facts that follow from the roll dialog's state. The preview and the roll both come from here. */
import { activeChange } from "../../../core/active-effects";
import { refTo } from "../../../core/actor-ref";
import { type Boost, giving } from "../../../core/data/boost";
import { BaseOfferModel } from "../../../core/data/offer";
import { whyCannotAfford } from "../../../core/ledger/effect-lines";
import { fitName } from "../../../core/text-limits";
import { t } from "../../../foundry/text";
import { asAttribute, asDistinction, PAYMENTS } from "../config";
import { ActionCharacterModel } from "../data/actor/character";
import type { Outcome } from "../data/message/outcome";
import { PUSH_TO_ACT, type RollFacts } from "../data/message/roll-facts";
import { sourceName } from "../data/message/roll-text";
import { actionList, dramaDice, dramaEdge } from "../settings";
import { blankDraft, outcomesFrom } from "./outcome-drafts";
import {
  askedId,
  type BoostedOccasion,
  type DialogState,
  grantedBargain,
  type Occasion,
  outcomeIds,
  perilOn,
  PLAIN_OUTCOME,
} from "./roll-state";

/** With none named, the one Outcome is to pull it off. */
function outcomesOf(state: DialogState, { request }: Occasion): Outcome[] {
  const named = [...(request?.outcomes ?? []), ...outcomesFrom(state.drafts, { added: !!request })];
  if (named.length) return named;
  return outcomesFrom([{ ...blankDraft("benefit"), name: state.label || t("action.plainOutcome") }]);
}

/** There is one Bargain to a roll, so the one that the GM has granted takes the place of any in the dialog. */
function bargainOf(state: DialogState, occasion: Occasion) {
  const granted = grantedBargain(occasion);
  const price = granted?.text ?? state.bargain;
  const on = granted ? granted.shifts && askedId(granted.shifts) : state.bargainOn;
  return price ? { price, on, buysDie: !on && !state.automatic } : undefined;
}

/** With no dice to add to, the only use of help is an Assist that lets the character act. */
const isOfUse = (way: string | undefined, state: DialogState, occasion: Occasion): boolean =>
  !state.automatic || (way === "assist" && isGravelyHarmed(state, occasion));

/** The bystander's offer that the roll takes. */
export function offerTaken(state: DialogState, occasion: Occasion): BaseOfferModel | undefined {
  const offers = BaseOfferModel.standingFor(occasion.request, occasion.character?.parent.uuid);
  return offers.find(({ way }) => isOfUse(way, state, occasion));
}

/** Without the boosts that would do nothing, so that nothing is paid for them. */
function boostsOf(state: DialogState, occasion: BoostedOccasion): Boost[] {
  return occasion.boosts.filter(({ source, id, gives, trigger }) => {
    if (source === "offer") return id === offerTaken(state, occasion)?.id;
    return !state.automatic || gives !== "dice" || trigger !== "never";
  });
}

/** Which of `itemRules.occasions` hold. */
export function occasionsOf(state: DialogState, occasion: Occasion): string[] {
  const { request } = occasion;
  const kinds = [state.automatic && "automatic", request?.inDanger && "inDanger", isGroupEffort(occasion) && "inGroup"];
  return [state.action, chosenAction(state, occasion).attribute, ...kinds.filter((kind) => typeof kind === "string")];
}

const isGroupEffort = ({ request }: Occasion): boolean => !!request && request.group !== "none";

/** The dialog's own help. There is one such die in all (A15), and an offer has been paid for already. */
function helpOf(state: DialogState, occasion: Occasion): RollFacts["help"] {
  if (offerTaken(state, occasion)) return null;
  const [way, uuid] = state.help.split(" ");
  const helper = ActionCharacterModel.of(uuid);
  // A friend may fall while the dialog is open, and then leaves its list.
  const hasFallen = !!helper?.downStatus && helper !== occasion.character;
  if (!helper || hasFallen || !isOfUse(way, state, occasion)) return null;
  return { from: refTo(helper.parent), pay: way === "edge" ? "edge" : "assist" };
}

function chosenAction(state: DialogState, { character }: Occasion) {
  const chosen = character?.actions.find(({ key }) => key === state.action);
  const attribute = asAttribute(chosen?.group) ?? "body";
  if (!character || !chosen) return { label: "", attribute, dots: state.dots, change: undefined };
  const change = activeChange(character.parent, `dots.${chosen.key}`);
  return { label: chosen.label, attribute, dots: (character.dots[chosen.key] ?? 0) - (change?.by ?? 0), change };
}

/** The Harms that bear on the roll and are not waived. */
function countedHarms(state: DialogState, occasion: Occasion) {
  const harms = occasion.character?.harmsOn(chosenAction(state, occasion).attribute) ?? [];
  return harms.filter(({ key }) => !state.waived[key]).map((harm) => ({ ...harm, name: fitName(harm.name) }));
}

export const isGravelyHarmed = (state: DialogState, occasion: Occasion): boolean =>
  countedHarms(state, occasion).some(({ slot }) => slot > 2);

const itemName = ({ character }: Occasion, id: string) => fitName(character?.parent.items.get(id)?.name ?? "");

function modifiersOf(state: DialogState, occasion: Occasion): RollFacts["modifiers"] {
  const help = helpOf(state, occasion);
  const helper = help && { source: help.pay, name: help.from.hidden ? t("someone") : help.from.name };
  if (state.automatic) return helper ? [{ ...helper, dice: 0 }] : [];
  const { change } = chosenAction(state, occasion);
  const ability = itemName(occasion, state.ability);
  const slot = asDistinction(state.drama);
  const bargain = bargainOf(state, occasion);

  const modifiers: RollFacts["modifiers"] = [];
  if (change) modifiers.push({ source: "effect", name: change.name, dice: change.by });
  for (const { name, slot: level } of countedHarms(state, occasion)) {
    if (level === 2) modifiers.push({ source: "harm", name, dice: -1 });
  }
  if (helper) modifiers.push({ ...helper, dice: 1 });
  if (ability) modifiers.push({ source: "ability", name: ability, dice: 1 });
  if (bargain?.buysDie) modifiers.push({ source: "bargain", name: bargain.price, dice: 1 });
  if (slot)
    modifiers.push({ source: "drama", name: occasion.character?.distinctions[slot] ?? "", dice: -dramaDice.get() });
  if (state.bonus) modifiers.push({ source: "other", name: "", dice: state.bonus });
  return modifiers;
}

const NO_OUTCOME = -1;

/** Every shift that is asked for. One whose Outcome has gone is on `NO_OUTCOME`. */
function shiftsOf(state: DialogState, occasion: BoostedOccasion): RollFacts["shifts"] {
  const outcomeAt = (id?: string) => (id ? outcomeIds(state, occasion).indexOf(id) : 0);
  const item = itemName(occasion, state.shift);
  const gear = itemName(occasion, state.gear);
  const bargain = bargainOf(state, occasion);

  const shifts: RollFacts["shifts"] = [];
  for (const { key, name, slot: level } of countedHarms(state, occasion)) {
    if (level === 1) shifts.push({ source: "harm", name, outcome: outcomeAt(state.worsens[key]), by: -1 });
  }
  if (item) shifts.push({ source: "item", name: item, outcome: outcomeAt(state.shiftOn), by: 1 });
  if (state.shift === "setup") shifts.push({ source: "setup", name: "", outcome: outcomeAt(state.shiftOn), by: 1 });
  if (gear) shifts.push({ source: "gear", name: gear, outcome: outcomeAt(state.gearOn), by: 1 });
  for (const { id, name, amount } of giving(occasion.boosts, "shift")) {
    if (amount) shifts.push({ source: "item", name, outcome: outcomeAt(state.boostOn[id]), by: amount });
  }
  if (bargain && !bargain.buysDie) {
    shifts.push({ source: "bargain", name: bargain.price, outcome: outcomeAt(bargain.on), by: 1 });
  }
  return shifts;
}

/** A shift starts on the first Outcome. This ties it to that one, before another can be named above it. */
export function pinShifts(state: DialogState, occasion: BoostedOccasion): void {
  if (state.shift !== "setup" && !itemName(occasion, state.shift)) Object.assign(state, { shift: "", shiftOn: "" });
  if (!itemName(occasion, state.gear)) Object.assign(state, { gear: "", gearOn: "" });
  const [first = PLAIN_OUTCOME] = outcomeIds(state, occasion);
  if (first === PLAIN_OUTCOME) return;
  if (state.shift) state.shiftOn ||= first;
  if (state.gear) state.gearOn ||= first;
  for (const { id } of giving(occasion.boosts, "shift")) state.boostOn[id] ||= first;
  if (state.bargain && state.automatic) state.bargainOn ||= first;
  for (const { key, slot } of countedHarms(state, occasion)) if (slot === 1) state.worsens[key] ||= first;
}

/** With Harm 3 or worse, acting takes an Assist or a Push (A13). */
export function needsPushToAct(state: DialogState, occasion: Occasion): boolean {
  const way = offerTaken(state, occasion)?.way ?? helpOf(state, occasion)?.pay;
  return isGravelyHarmed(state, occasion) && way !== "assist";
}

function pushesOf(state: DialogState, occasion: Occasion): RollFacts["pushes"] {
  const pay = PAYMENTS.find((each) => each === state.toAct);
  return pay && needsPushToAct(state, occasion) ? { [PUSH_TO_ACT]: { pay, price: state.price, throw: null } } : {};
}

export function factsFor(state: DialogState, occasion: BoostedOccasion) {
  const { label, attribute, dots } = chosenAction(state, occasion);
  const isBuiltIn = !!label && label === actionList.builtInLabel(state.action);
  const slot = asDistinction(state.drama);
  return {
    label: state.label,
    action: label,
    builtInAction: isBuiltIn ? { key: state.action, name: label } : null,
    attribute,
    dots,
    ratings: occasion.character?.ratings ?? {},
    peril: state.peril ?? perilOn(occasion),
    inDanger: occasion.request?.inDanger ?? false,
    inGroup: isGroupEffort(occasion),
    boosts: boostsOf(state, occasion),
    attempt: state.automatic ? "automatic" : "rolled",
    outcomes: outcomesOf(state, occasion),
    modifiers: modifiersOf(state, occasion),
    shifts: shiftsOf(state, occasion).filter(({ outcome }) => outcome !== NO_OUTCOME),
    help: helpOf(state, occasion),
    drama: slot ? { slot, edge: dramaEdge.get() } : null,
    pushes: pushesOf(state, occasion),
  } satisfies Partial<RollFacts>;
}

export function whyCannotRoll(state: DialogState, occasion: BoostedOccasion): string | undefined {
  const stray = shiftsOf(state, occasion).find(({ outcome }) => outcome === NO_OUTCOME);
  if (stray) return t("action.why.outcomeGone", { name: sourceName(stray) });
  if (!occasion.character) return undefined;
  const { help, drama, pushes } = factsFor(state, occasion);
  const roller = refTo(occasion.character.parent);
  const push = pushes[PUSH_TO_ACT];

  if (drama && state.automatic) return t("action.why.drama");
  const whyNoDrama = drama && whyCannotAfford(roller, { [`${drama.slot}Drama`]: 1 });
  if (whyNoDrama) return whyNoDrama;
  if (!push && needsPushToAct(state, occasion)) return t("action.why.gravelyHarmed");
  if (push?.pay === "bargain" && !push.price) return t("input.blank", { field: t("action.price") });
  const whyNoHelp = help && whyCannotAfford(help.from, help.pay === "edge" ? { edge: -1 } : { stress: 1 });
  if (whyNoHelp) return whyNoHelp;

  const ownEdge = Number(push?.pay === "edge") + Number(help?.pay === "edge" && help.from.uuid === roller.uuid);
  return whyCannotAfford(roller, { edge: -ownEdge, ...(push?.pay === "resist" && { stress: 1 }) });
}
