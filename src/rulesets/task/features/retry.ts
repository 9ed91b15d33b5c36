/** Multiple Attempts (T12): a failed Task is tried again against the same target, with a carry. */
import type { CardFacts } from "../../../core/data/card-facts";
import type { RollOpening } from "../../../core/rule-sets";
import type { Mode } from "../../../foundry/modes";
import { task } from "../../../rules";
import type { TaskCharacterModel } from "../data/actor/character";
import { isTaskRoll } from "../data/message/base-roll";
import type { Deed } from "../data/message/deed";
import { TaskRollModel } from "../data/message/roll";
import { difficultyOf, type PoolFacts } from "../data/message/roll-facts";
import { type Terms, termsOf } from "../data/message/terms";
import type { DialogState } from "./deed-drafts";

export interface Retry {
  terms: Terms;
  target: number;
  carry: number;
  attempt: number;
  follows: CardFacts["follows"];
  /** The deed that failed, and the facts of its card. */
  deed: Deed;
  facts: PoolFacts;
}

export function retryOf({ retrying }: RollOpening): Retry | undefined {
  const card = retrying?.card;
  if (!isTaskRoll(card)) return undefined;
  const failed = card.resolution.deeds.find(({ part }) => part === retrying?.part);
  if (!failed?.roll || !failed.meeting) return undefined;
  const { deed, part } = failed;
  const target = failed.meeting.rival.total;
  return {
    terms: { ...termsOf(deed), difficulty: difficultyOf(card, deed, part).level },
    target,
    carry: task.carry(failed.roll.total, target),
    attempt: (card instanceof TaskRollModel ? card.attempt : 1) + 1,
    follows: { card: card.id, part },
    deed,
    facts: card,
  };
}

/** Another attempt starts from the same picks, less those that cost Plot Points. */
export function resumedState({ deed, facts }: Retry, character: TaskCharacterModel | undefined): Partial<DialogState> {
  const state: Pick<DialogState, "dice" | "points" | "named" | "picks"> = { dice: 0, points: 0, named: [], picks: {} };
  // A macro or a command gives the whole pool as one number.
  if (character && !facts.coreName) state.dice = facts.core - character.counter("core").value;
  for (const { key, name, value, unit } of deed.adjustments) {
    if (key === "dice" || key === "points") state[key] = value;
    else if (key === "named") state.named.push({ name, value, unit });
    else if (key) state.picks[key] = !character?.traits.find(({ id }) => id === key)?.price;
  }
  return { ...state, label: deed.label, core: facts.core };
}

/** Another attempt would give a private one away, so it starts out in the same mode. */
export function privateModeOf({ retrying }: RollOpening): Mode | undefined {
  const message = retrying?.card.parent;
  if (!message?.whisper.length) return undefined;
  if (message.blind) return "blind";
  return game.users.some((user) => user.isGM && message.whisper.includes(user.id)) ? "gm" : "self";
}
