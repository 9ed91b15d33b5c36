/** The facts that follow from the roll dialog's choices. The preview and the roll both come from here. */
import { unanswered } from "../../../core/chat/roster";
import { currentRound } from "../../../core/rounds";
import { fitName } from "../../../core/text-limits";
import { t } from "../../../foundry/text";
import { doubles } from "../../../rules";
import { clamp, sum } from "../../../rules/numbers";
import { CONDITION_AFTER, RESILIENCES, struckBy } from "../config";
import { DoublesCharacterModel } from "../data/actor/character";
import type { PropModel } from "../data/item/prop";
import { DoublesRollModel } from "../data/message/roll";
import { poolOf, type RollFacts } from "../data/message/roll-facts";
import { tableRules } from "../settings";
import { wordingOf } from "../data/message/wording";
import { chosenProp, formPool, wordsOfPool } from "./roll-pool";
import {
  choosesAim,
  type DialogState,
  HOLD_ALL,
  isInConflict,
  type Occasion,
  targetOf,
  usesHeldDice,
} from "./roll-state";

/** The GM answers for a rival with no sheet in that rival's name. */
export function speakingFor(actor: Actor | undefined, challenge: DoublesRollModel | undefined) {
  return !actor && challenge ? { actor: challenge.asks?.targets[0] ?? null } : {};
}

/** What a defence draws from Powers stays in the round's pool. An action needs no such count: it holds its own dice. */
function diceDrawn(state: DialogState, occasion: Occasion): number {
  if (state.aim !== "defence") return 0;
  const draws = formPool(state, occasion).modifiers.filter(({ power }) => power);
  return sum(draws.map(({ dice }) => dice));
}

function turnOf(state: DialogState, occasion: Occasion): RollFacts["turn"] {
  const { character } = occasion;
  if (!character || !isInConflict(state)) return null;
  return {
    round: currentRound(character.parent),
    balance: character.diceInRound().balance,
    drawn: diceDrawn(state, occasion),
  };
}

export const defendsOnly = (state: DialogState, occasion: Occasion): boolean =>
  state.held === HOLD_ALL && choosesAim(occasion) && !!turnOf(state, occasion);

/** Whether it is a second action in one round, whose held dice replace the first's. */
export const actsAgain = (state: DialogState, { character }: Occasion): boolean =>
  state.aim !== "defence" && isInConflict(state) && !!character?.diceInRound().acted;

/** The size of the pool before it is split. It refuses one that is too large. */
export const wholePool = (state: DialogState, occasion: Occasion): number =>
  poolOf({ ...formPool(state, occasion), ...tableRules(), held: 0 }).pool;

/** This round's attacks that a character has yet to answer, as far as this user can see. */
export function attacksAwaiting(actor: Actor): DoublesRollModel[] {
  const round = currentRound(actor);
  return game.messages.contents
    .map((message) => DoublesRollModel.of(message))
    .filter((card) => !!card)
    .filter((card) => card.aim === "attack" && card.turn?.round === round && card.isVisible)
    .filter((card) => unanswered(card).some(({ uuid }) => uuid === actor.uuid));
}

/** The dice to hold until the roller chooses a split. */
function usualHeld(state: DialogState, { character, challenge }: Occasion, pool: number): number {
  if (state.aim === "attack") return doubles.usualHold(pool);
  if (state.aim !== "defence" || !character) return 0;
  const others = attacksAwaiting(character.parent).filter(({ id }) => id !== challenge?.id);
  return pool - doubles.usualDefence({ pool, acted: character.diceInRound().acted, attacks: others.length + 1 });
}

/** An action rolls at least two dice, and a defence at least one (D10). */
function diceHeld(state: DialogState, occasion: Occasion): number {
  const pool = wholePool(state, occasion);
  if (defendsOnly(state, occasion)) return Math.max(0, pool);
  if (!turnOf(state, occasion)) return 0;
  const fewestRolled = state.aim === "defence" ? 1 : doubles.FEWEST_DICE;
  return clamp(state.held ?? usualHeld(state, occasion, pool), 0, Math.max(0, pool - fewestRolled));
}

/** What a called shot could knock away. Of a rival whose sheet is closed to this user, only the weapons are in sight. */
export function propsInReach(state: DialogState, occasion: Occasion): PropModel[] {
  const rival = DoublesCharacterModel.of(targetOf(state, occasion)?.uuid);
  if (!rival || state.called !== "shot") return [];
  return rival.isReadable ? rival.tools : rival.weapons;
}

export function strikeOf(state: DialogState, occasion: Occasion): RollFacts["strike"] {
  const called = state.aim === "attack" && !defendsOnly(state, occasion) ? state.called : "none";
  const prop = called === "shot" && propsInReach(state, occasion).find(({ id }) => id === state.knockAway);
  return {
    resilience: RESILIENCES.find((each) => each === state.resilience) ?? struckBy(state.score),
    weapon: state.weapon ?? chosenProp(state, occasion)?.weapon ?? 0,
    called,
    wound: called === "none" ? "" : state.wound,
    condition: CONDITION_AFTER[called] ?? "none",
    prop: prop ? { id: prop.id, name: fitName(prop.name) } : null,
  };
}

export function factsFor(state: DialogState, occasion: Occasion) {
  const { character, request, challenge, ware = null } = occasion;
  return {
    ...formPool(state, occasion),
    // With no dice thrown, nothing is used and nothing triggered.
    ...(defendsOnly(state, occasion) && { boosts: [] }),
    ...tableRules(),
    wording: wordingOf(wordsOfPool(state, occasion)),
    ...speakingFor(character?.parent, challenge),
    label: state.label,
    aim: defendsOnly(state, occasion) ? "guard" : state.aim,
    difficulty: request?.difficulty ?? ware?.difficulty ?? state.difficulty,
    held: diceHeld(state, occasion),
    turn: turnOf(state, occasion),
    strike: strikeOf(state, occasion),
    // Held dice are no new pool, so being prone has yet to hinder anything.
    standsUp: !!character?.conditions.includes("prone") && !usesHeldDice(state, occasion),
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
