/** What the roll dialog has been told, and for whom. */
import type { Boost } from "../../../core/data/boost";
import { MODERATE_PERIL } from "../config";
import type { ActionCharacterModel } from "../data/actor/character";
import type { Petition } from "../data/message/petition";
import { ActionProposalModel } from "../data/message/proposal";
import type { ActionRequestModel } from "../data/message/request";
import { namedDrafts, type OutcomeDraft, startingDrafts } from "./outcome-drafts";

/** Who rolls, and for which stakes. Either may be missing. */
export interface Occasion {
  character: ActionCharacterModel | undefined;
  request: ActionRequestModel | undefined;
}

/** With the Items that act by their own rule, and the help that has been offered. */
export interface BoostedOccasion extends Occasion {
  boosts: Boost[];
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
  /** A piece of Gear's id, and that of the Outcome that it shifts. */
  gear: string;
  gearOn: string;
  /** The id of the Outcome that each Item with a rule of its own shifts, by the Item's id. */
  boostOn: Record<string, string>;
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
  gear: "",
  gearOn: "",
  boostOn: {},
  bargain: "",
  bargainOn: "",
  drama: "",
  toAct: "",
  price: "",
});

export const perilOn = ({ character, request }: Occasion): number =>
  request?.peril ?? character?.peril ?? MODERATE_PERIL;

/** The id of the Outcome that stands in until one is named. */
export const PLAIN_OUTCOME = "plain";

/** The GM's Outcomes go by their names, so that a shift stays on its own when the GM changes the others. */
export const askedId = (name: string, namesakesAbove = 0) => `asked ${namesakesAbove} ${name}`;

/** An id for each of the roll's Outcomes, in their order. */
export function outcomeIds(state: DialogState, { request }: Occasion): string[] {
  const names = request?.outcomes.map(({ name }) => name) ?? [];
  const asked = names.map((name, index) => askedId(name, names.slice(0, index).filter((each) => each === name).length));
  const named = [...asked, ...namedDrafts(state.drafts).map(({ id }) => id)];
  return named.length ? named : [PLAIN_OUTCOME];
}

/** The player's own card, if these stakes reply to this character's proposal. */
export function proposalOn({ character, request }: Occasion): ActionProposalModel | undefined {
  const proposal = ActionProposalModel.of(request?.proposal);
  const isTheirs = proposal?.actor?.uuid === character?.parent.uuid && proposal?.stakes?.id === request?.id;
  return isTheirs ? proposal : undefined;
}

export function grantedBargain(occasion: Occasion): Petition | undefined {
  const bargain = proposalOn(occasion)?.bargain;
  return bargain?.state === "granted" ? bargain : undefined;
}

/** The key of the Action that an answer starts on: the player's own, the GM's suggestion, or else their best. */
export function startingAction(occasion: Occasion): string {
  const isInUse = (key?: string) => occasion.character?.actions.some((action) => action.key === key);
  return [proposalOn(occasion)?.using, occasion.request?.suggested].find(isInUse) ?? bestAction(occasion);
}
