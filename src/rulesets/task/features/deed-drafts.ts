/** The roll dialog's state: one deed's controls, or those of several on a split roll. */
import type { BoostPicks } from "../../../core/applications/boost-picker";
import type { task } from "../../../rules";
import { type RollKind, USUAL_CORE_DICE } from "../config";
import { defaultTerms, type Terms } from "../data/message/terms";

/** One deed's controls. */
export interface DeedDraft extends Terms {
  label: string;
  /** By a Stat's key or an Item's id. */
  picks: Record<string, boolean>;
  /** The core draws these controls. They are kept here so that each deed has its own. */
  boosts: BoostPicks;
  dice: number;
  points: number;
  named: { name: string; value: number; unit: task.Unit }[];
  /** The Plot Points spent on dice. */
  plot: number;
  /** The id of the Investment that a Gut Check goes against. */
  against: string;
  /** A value from `rivalOptions`. */
  rival: string;
  rivalName: string;
  /** The rival's dice, for the odds alone. */
  guess: number;
  /** Until it is typed, the guess follows the rival's sheet. */
  isGuessTyped: boolean;
}

/** The picks of a roll that are worth making again, and the kind of roll that they were for. */
export interface Habit {
  kind: RollKind;
  keys: string[];
}

/** The state is itself the draft on show, so that a control has the same name on every tab. */
export interface DialogState extends DeedDraft {
  /** Every draft of a split roll; empty on a plain one. The one at `shown` is out of date until it is put back. */
  drafts: DeedDraft[];
  shown: number;
  /** With no sheet, these two are typed. */
  core: number;
  toughness: number;
  chip: boolean;
  /** Whether a long pause has cleared the carry. */
  paused: boolean;
  /** Of the last roll. */
  habit: Habit;
}

const blankDraft = (): DeedDraft => ({
  ...defaultTerms(),
  label: "",
  picks: {},
  boosts: {},
  dice: 0,
  points: 0,
  named: [],
  plot: 0,
  against: "",
  rival: "",
  rivalName: "",
  guess: USUAL_CORE_DICE,
  isGuessTyped: false,
});

export const defaultState = (): DialogState => ({
  ...blankDraft(),
  drafts: [],
  shown: 0,
  core: USUAL_CORE_DICE,
  toughness: 0,
  chip: false,
  paused: false,
  habit: { kind: "task", keys: [] },
});

export const isSplit = (state: DialogState): boolean => state.drafts.length > 0;

export function draftsOf(state: DialogState): DeedDraft[] {
  if (!isSplit(state)) return [state];
  return state.drafts.map((draft, index) => (index === state.shown ? state : draft));
}

/** Only a draft's own controls are put back: the roll mode and the like belong to the whole roll. */
function putBackShownDraft(state: DialogState): void {
  const blank = blankDraft();
  const own = Object.entries(state).filter(([name]) => name in blank);
  state.drafts[state.shown] = { ...blank, ...Object.fromEntries(own) };
}

function takeOutDraft(state: DialogState, index: number): void {
  Object.assign(state, state.drafts[index], { shown: index });
}

export function showDraft(state: DialogState, index: number): void {
  putBackShownDraft(state);
  takeOutDraft(state, index);
}

export function addDraft(state: DialogState): void {
  putBackShownDraft(state);
  state.drafts.push(blankDraft());
  takeOutDraft(state, state.drafts.length - 1);
}

export function removeShownDraft(state: DialogState): void {
  state.drafts.splice(state.shown, 1);
  takeOutDraft(state, 0);
  if (state.drafts.length === 1) state.drafts = [];
}
