/** What the roll dialog has been told, and the facts that follow. The preview and the roll both come from here. */
import { activeChange } from "../../../core/active-effects";
import { refTo } from "../../../core/actor-ref";
import { whyCannotAfford } from "../../../core/ledger/effect-lines";
import { fitName } from "../../../core/text-limits";
import { t } from "../../../foundry/text";
import { asAttribute, asDistinction, MODERATE_PERIL, PAYMENTS } from "../config";
import { ActionCharacterModel } from "../data/actor/character";
import type { Outcome } from "../data/message/outcome";
import type { ActionRequestModel } from "../data/message/request";
import { PUSH_TO_ACT, type RollFacts } from "../data/message/roll-facts";
import { sourceName } from "../data/message/roll-text";
import { actionList, dramaDice, dramaEdge } from "../settings";
import { blankDraft, namedDrafts, type OutcomeDraft, outcomesFrom, startingDrafts } from "./outcome-drafts";

/** Who rolls, and for which stakes. Either may be missing. */
export interface Occasion {
  character: ActionCharacterModel | undefined;
  request: ActionRequestModel | undefined;
}

export interface DialogState {
  label: string;
  /** An Action's key. With no sheet, `dots` is typed instead. */
  action: string;
  dots: number;
  drafts: OutcomeDraft[];
  /** Null until one is picked, so that it follows the character's. */
  peril: number | null;
  automatic: boolean;
  bonus: number;
  /** By the key of each Harm. */
  waived: Record<string, boolean>;
  /** The id of the Outcome whose Effect each level 1 Harm worsens. */
  worsens: Record<string, string>;
  /** `assist <uuid>` or `edge <uuid>`. */
  help: string;
  /** An Ability's id. */
  ability: string;
  /** An Aptitude's or a Knowledge's id, or `setup`. */
  shift: string;
  /** An Outcome's id. */
  shiftOn: string;
  bargain: string;
  /** An Outcome's id, or blank for a die. */
  bargainOn: string;
  /** A Distinction's slot. */
  drama: string;
  /** How the Push is paid that lets a gravely harmed character act, and a Bargain's price for it. */
  toAct: string;
  price: string;
}

/** The key of the Action with the most dots. Of equals, the first in the list. */
export function bestAction({ character }: Occasion): string {
  const [best] = character?.actions.sort((a, b) => b.dots - a.dots) ?? [];
  return best?.key ?? "";
}

export const defaultState = ({ character, request }: Occasion): DialogState => ({
  label: request?.label ?? "",
  action: bestAction({ character, request }),
  dots: 1,
  drafts: request ? [] : startingDrafts(),
  peril: null,
  automatic: request?.automatic ?? false,
  bonus: 0,
  waived: {},
  worsens: {},
  help: "",
  ability: "",
  shift: "",
  shiftOn: "",
  bargain: "",
  bargainOn: "",
  drama: "",
  toAct: "",
  price: "",
});

export const perilOn = ({ character, request }: Occasion): number =>
  request?.peril ?? character?.peril ?? MODERATE_PERIL;

/** The id of the Outcome that stands in until one is named. */
const PLAIN_OUTCOME = "plain";

/** An id for each of the roll's Outcomes, in their order. */
export function outcomeIds(state: DialogState, { request }: Occasion): string[] {
  const asked = request?.outcomes.map((_outcome, index) => `asked${index}`) ?? [];
  const named = [...asked, ...namedDrafts(state.drafts).map(({ id }) => id)];
  return named.length ? named : [PLAIN_OUTCOME];
}

/** With none named, the one Outcome is to pull it off. */
function outcomesOf(state: DialogState, { request }: Occasion): Outcome[] {
  const named = [...(request?.outcomes ?? []), ...outcomesFrom(state.drafts, { added: !!request })];
  if (named.length) return named;
  return outcomesFrom([{ ...blankDraft("benefit"), name: state.label || t("action.plainOutcome") }]);
}

function helpOf(state: DialogState, occasion: Occasion): RollFacts["help"] {
  const [way, uuid] = state.help.split(" ");
  const helper = ActionCharacterModel.of(uuid);
  // A friend may fall while the dialog is open, and then leaves its list.
  const hasFallen = !!helper?.downStatus && helper !== occasion.character;
  // With no dice to add to, the only use of help is an Assist that lets the character act.
  const isOfUse = !state.automatic || (way === "assist" && isGravelyHarmed(state, occasion));
  if (!helper || hasFallen || !isOfUse) return null;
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

const bargainBuysDie = (state: DialogState) => !state.bargainOn && !state.automatic;

function modifiersOf(state: DialogState, occasion: Occasion): RollFacts["modifiers"] {
  const help = helpOf(state, occasion);
  const helper = help && { source: help.pay, name: help.from.hidden ? t("someone") : help.from.name };
  if (state.automatic) return helper ? [{ ...helper, dice: 0 }] : [];
  const { change } = chosenAction(state, occasion);
  const ability = itemName(occasion, state.ability);
  const slot = asDistinction(state.drama);

  const modifiers: RollFacts["modifiers"] = [];
  if (change) modifiers.push({ source: "effect", name: change.name, dice: change.by });
  for (const { name, slot: level } of countedHarms(state, occasion)) {
    if (level === 2) modifiers.push({ source: "harm", name, dice: -1 });
  }
  if (helper) modifiers.push({ ...helper, dice: 1 });
  if (ability) modifiers.push({ source: "ability", name: ability, dice: 1 });
  if (state.bargain && bargainBuysDie(state)) modifiers.push({ source: "bargain", name: state.bargain, dice: 1 });
  if (slot)
    modifiers.push({ source: "drama", name: occasion.character?.distinctions[slot] ?? "", dice: -dramaDice.get() });
  if (state.bonus) modifiers.push({ source: "other", name: "", dice: state.bonus });
  return modifiers;
}

const NO_OUTCOME = -1;

/** Every shift that is asked for. One whose Outcome has gone is on `NO_OUTCOME`. */
function shiftsOf(state: DialogState, occasion: Occasion): RollFacts["shifts"] {
  const outcomeAt = (id?: string) => (id ? outcomeIds(state, occasion).indexOf(id) : 0);
  const item = itemName(occasion, state.shift);

  const shifts: RollFacts["shifts"] = [];
  for (const { key, name, slot: level } of countedHarms(state, occasion)) {
    if (level === 1) shifts.push({ source: "harm", name, outcome: outcomeAt(state.worsens[key]), by: -1 });
  }
  if (item) shifts.push({ source: "item", name: item, outcome: outcomeAt(state.shiftOn), by: 1 });
  if (state.shift === "setup") shifts.push({ source: "setup", name: "", outcome: outcomeAt(state.shiftOn), by: 1 });
  if (state.bargain && !bargainBuysDie(state)) {
    shifts.push({ source: "bargain", name: state.bargain, outcome: outcomeAt(state.bargainOn), by: 1 });
  }
  return shifts;
}

/** A shift starts on the first Outcome. This ties it to that one, before another can be named above it. */
export function pinShifts(state: DialogState, occasion: Occasion): void {
  if (state.shift !== "setup" && !itemName(occasion, state.shift)) Object.assign(state, { shift: "", shiftOn: "" });
  const [first = PLAIN_OUTCOME] = outcomeIds(state, occasion);
  if (first === PLAIN_OUTCOME) return;
  if (state.shift) state.shiftOn ||= first;
  if (state.bargain && !bargainBuysDie(state)) state.bargainOn ||= first;
  for (const { key, slot } of countedHarms(state, occasion)) if (slot === 1) state.worsens[key] ||= first;
}

/** With Harm 3 or worse, acting takes an Assist or a Push (A13). */
export function needsPushToAct(state: DialogState, occasion: Occasion): boolean {
  return isGravelyHarmed(state, occasion) && helpOf(state, occasion)?.pay !== "assist";
}

function pushesOf(state: DialogState, occasion: Occasion): RollFacts["pushes"] {
  const pay = PAYMENTS.find((each) => each === state.toAct);
  return pay && needsPushToAct(state, occasion) ? { [PUSH_TO_ACT]: { pay, price: state.price, throw: null } } : {};
}

export function factsFor(state: DialogState, occasion: Occasion) {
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
    attempt: state.automatic ? "automatic" : "rolled",
    outcomes: outcomesOf(state, occasion),
    modifiers: modifiersOf(state, occasion),
    shifts: shiftsOf(state, occasion).filter(({ outcome }) => outcome !== NO_OUTCOME),
    help: helpOf(state, occasion),
    drama: slot ? { slot, edge: dramaEdge.get() } : null,
    pushes: pushesOf(state, occasion),
  } satisfies Partial<RollFacts>;
}

export function whyCannotRoll(state: DialogState, occasion: Occasion): string | undefined {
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
