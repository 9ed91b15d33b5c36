import { actorRefSchema, isKnown } from "../../../../core/actor-ref";
import { shortText } from "../../../../core/data/fields";
import { type DataOf, flag, maybe, maybeInt, oneOf } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { HIGHEST_LEVEL, LEVELS, OUTCOME_KINDS } from "../../config";

export const effectField = () => maybeInt(0, HIGHEST_LEVEL);

/** The part of an Outcome that can be saved for another day. */
export const outcomeTermsSchema = () => ({
  name: shortText(),
  kind: oneOf(OUTCOME_KINDS),
  /** Null follows the Peril. */
  effect: effectField(),
  harms: flag(),
});
export type OutcomeTerms = DataOf<typeof outcomeTermsSchema>;

export const outcomeSchema = () => ({
  ...outcomeTermsSchema(),
  clock: maybe(actorRefSchema()),
  /** Asked for by the player, on top of the GM's stakes. */
  added: flag(),
});
export type Outcome = DataOf<typeof outcomeSchema>;

/** What an Outcome puts at stake, in a few words. */
export function describeOutcome({ name, kind, effect, harms, clock, added }: Outcome) {
  const notes = [
    effect === null
      ? harms && t("action.harms")
      : t("action.atStake", {
          words: t(`action.stake.${harms ? "harm" : kind}.${LEVELS[effect] ?? HIGHEST_LEVEL}`),
          n: effect,
        }),
    clock && isKnown(clock) && t("action.clock.named", { name: clock.name }),
    added && t("action.added"),
  ];
  return { name, kind, kindName: t(`action.kind.${kind}`), notes: notes.filter(Boolean).join(" · ") };
}

/** What an Outcome would come to at this Effect, in plain words. With none, that follows each character's Peril. */
export function severityOf({ kind, harms }: Outcome, effect: number | null): string {
  if (effect === null) return t("action.severity.asPeril");
  return t(`action.severity.${harms ? "harm" : kind}.${LEVELS[effect] ?? HIGHEST_LEVEL}`);
}
