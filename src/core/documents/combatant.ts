import { linkedTo } from "../chat/threads";
import { cardOf } from "../data/card";
import { readCard } from "../data/illegal-card";
import { ruleSetOf, type TrackerEntry } from "../rule-sets";

export class TercetCombatant extends Combatant {
  /** Its place in this round, derived from the cards that it has rolled. Nothing is written. */
  get trackerEntry(): TrackerEntry | undefined {
    const { actor, parent: combat } = this;
    if (!actor || !combat?.started) return undefined;
    const cards = linkedTo(`${combat.id}-${combat.round}`)
      .map(cardOf)
      .filter((card) => !!card)
      .filter((card) => card.actor?.uuid === actor.uuid && card.counts);
    return readCard(() => ruleSetOf(actor)?.trackerEntry?.(actor, cards));
  }
}
