/** Multiple Attempts (T12): a failed Task is tried again against the same target, with a carry. */
import { cardOf } from "../../../core/data/card";
import type { CardFacts } from "../../../core/data/card-facts";
import type { RollOpening } from "../../../core/rule-sets";
import type { Mode } from "../../../foundry/modes";
import { t } from "../../../foundry/text";
import type { TaskCharacterModel } from "../data/actor/character";
import { TaskHeroModel } from "../data/actor/hero";
import { ConditionModel } from "../data/item/items";
import { attemptNumber, whyCannotRetry } from "../data/message/attempts";
import { isTaskRoll } from "../data/message/base-roll";
import type { PoolFacts } from "../data/message/roll-facts";
import { type Failure, failureOf } from "../data/message/roll-resolution";
import { type Terms, termsOf } from "../data/message/terms";
import type { DeedDraft, DialogState } from "./deed-drafts";

export interface Retry extends Failure {
  terms: Terms;
  attempt: number;
  follows: NonNullable<CardFacts["follows"]>;
  /** Of the card that failed. */
  facts: PoolFacts;
}

/** From the failed attempt as it stands now. Nothing, if it is gone or no longer a failure. */
export function retryOf({ retrying }: RollOpening): Retry | undefined {
  const card = cardOf(retrying?.card.id);
  if (!retrying || !isTaskRoll(card)) return undefined;
  const failure = failureOf(card, retrying.part);
  if (!failure) return undefined;
  return {
    ...failure,
    terms: { ...termsOf(failure.deed), difficulty: failure.difficulty },
    attempt: attemptNumber(card) + 1,
    follows: { card: card.id, part: retrying.part },
    facts: card,
  };
}

/** The failed attempt may have changed while the dialog was open. */
export function whyRetryLapsed({ retrying }: RollOpening): string | undefined {
  if (!retrying) return undefined;
  const card = cardOf(retrying.card.id);
  return isTaskRoll(card) ? whyCannotRetry(card, retrying.part) : t("task.why.attemptGone");
}

/** The same picks, less those that cost Plot Points. A Condition that has come since counts, as on any roll. */
function resumedPicks({ deed, facts }: Retry, character: TaskCharacterModel): DeedDraft["picks"] {
  const picks: DeedDraft["picks"] = {};
  const counted = new Set(deed.adjustments.map(({ key }) => key));
  for (const { key } of character.scores) if (counted.has(key)) picks[key] = true;
  for (const trait of character.traits) {
    const { id, price } = trait;
    if (counted.has(id)) picks[id] = !(price && character instanceof TaskHeroModel);
    // A whole pool that was given as one number has its Conditions in it.
    else if (trait instanceof ConditionModel) picks[id] = !!facts.coreName && !deed.waived.includes(id);
  }
  return picks;
}

/** What was unticked stays so. A rule that takes a use starts unticked anyway, and a pool given as one number has the rest in it. */
function resumedBoosts({ deed, facts }: Retry, character: TaskCharacterModel | undefined): DeedDraft["boosts"] {
  const unticked = character?.traits.filter(({ id }) => !facts.coreName || deed.ownRules[id] === false) ?? [];
  return Object.fromEntries(unticked.map(({ id }) => [id, false]));
}

/** Another attempt starts as the last one was made, with any correction to that. */
export function resumedState(retry: Retry, character: TaskCharacterModel | undefined): Partial<DialogState> {
  const { deed, facts, follows } = retry;
  const state: Pick<DialogState, "dice" | "points" | "named"> = {
    dice: facts.correction[`dice${follows.part}`] ?? 0,
    points: facts.correction[`points${follows.part}`] ?? 0,
    named: [],
  };
  // A macro or a command gives the whole pool as one number.
  if (character && !facts.coreName) state.dice += facts.core - character.counter("core").value;
  for (const { key, name, value, unit } of deed.adjustments) {
    if (key === "dice" || key === "points") state[key] += value;
    if (key === "named") state.named.push({ name, value, unit });
    if (key === "unnamed") state.named.push({ name: "", value, unit });
  }
  return {
    ...state,
    picks: character ? resumedPicks(retry, character) : {},
    boosts: resumedBoosts(retry, character),
    label: deed.label,
    core: facts.core,
  };
}

/** Another attempt would give a private one away, so it starts out in the same mode. */
export function privateModeOf({ retrying }: RollOpening): Mode | undefined {
  const message = retrying?.card.parent;
  if (!message?.whisper.length) return undefined;
  if (message.blind) return "blind";
  return game.users.some((user) => user.isGM && message.whisper.includes(user.id)) ? "gm" : "self";
}
