/** The facts that follow from the roll dialog's choices. The preview and the roll both come from here. */
import { currentRound } from "../../../core/rounds";
import { t } from "../../../foundry/text";
import { doubles } from "../../../rules";
import { clamp } from "../../../rules/numbers";
import { RESILIENCES, struckBy } from "../config";
import type { DoublesRollModel } from "../data/message/roll";
import { poolOf, type RollFacts } from "../data/message/roll-facts";
import { tableRules } from "../settings";
import { chosenProp, formPool } from "./roll-pool";
import { choosesAim, type DialogState, HOLD_ALL, isInConflict, type Occasion, targetOf } from "./roll-state";

/** The GM answers for a rival with no sheet in that rival's name. */
export function speakingFor(actor: Actor | undefined, challenge: DoublesRollModel | undefined) {
  return !actor && challenge ? { actor: challenge.asks?.targets[0] ?? null } : {};
}

function turnOf(state: DialogState, { character }: Occasion): RollFacts["turn"] {
  if (!character || !isInConflict(state)) return null;
  return { round: currentRound(), balance: character.diceInRound().balance };
}

export const defendsOnly = (state: DialogState, occasion: Occasion): boolean =>
  state.held === HOLD_ALL && choosesAim(occasion) && !!turnOf(state, occasion);

/** Whether it is a second action in one round, whose held dice replace the first's. */
export const actsAgain = (state: DialogState, { character }: Occasion): boolean =>
  state.aim !== "defence" && isInConflict(state) && !!character?.diceInRound().acted;

/** The size of the pool before it is split. It refuses one that is too large. */
export const wholePool = (state: DialogState, occasion: Occasion): number =>
  poolOf({ ...formPool(state, occasion), ...tableRules(), held: 0 }).pool;

/** An action rolls at least two dice, and a defence at least one (D10). */
function diceHeld(state: DialogState, occasion: Occasion): number {
  const pool = wholePool(state, occasion);
  if (defendsOnly(state, occasion)) return Math.max(0, pool);
  if (!turnOf(state, occasion)) return 0;
  const fewestRolled = state.aim === "defence" ? 1 : doubles.FEWEST_DICE;
  return clamp(state.held, 0, Math.max(0, pool - fewestRolled));
}

export function strikeOf(state: DialogState, occasion: Occasion): RollFacts["strike"] {
  const called = state.aim === "attack" && !defendsOnly(state, occasion) ? state.called : "none";
  return {
    resilience: RESILIENCES.find((each) => each === state.resilience) ?? struckBy(state.score),
    weapon: state.weapon ?? chosenProp(state, occasion)?.weapon ?? 0,
    called,
    wound: called === "none" ? "" : state.wound,
  };
}

export function factsFor(state: DialogState, occasion: Occasion) {
  const { character, request, challenge, ware = null } = occasion;
  return {
    ...formPool(state, occasion),
    ...tableRules(),
    ...speakingFor(character?.parent, challenge),
    label: state.label,
    aim: defendsOnly(state, occasion) ? "guard" : state.aim,
    difficulty: request?.difficulty ?? ware?.difficulty ?? state.difficulty,
    held: diceHeld(state, occasion),
    turn: turnOf(state, occasion),
    strike: strikeOf(state, occasion),
    ware,
  } satisfies Partial<RollFacts>;
}

export type PlannedFacts = ReturnType<typeof factsFor>;

export function whyCannotRoll(state: DialogState, occasion: Occasion): string | undefined {
  const { aim } = factsFor(state, occasion);
  const needsRival = !occasion.challenge && (aim === "contest" || aim === "attack");
  if (needsRival && !targetOf(state, occasion)) return t("doubles.why.noRival");
  const dice = occasion.character?.diceInRound();
  const hasUsedDice = !!dice && (dice.acted || dice.spent > 0);
  if (aim === "defence" && hasUsedDice && wholePool(state, occasion) < 1) return t("doubles.why.noDice");
  return undefined;
}
