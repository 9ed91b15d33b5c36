import { oncePerSnapshot } from "../../foundry/snapshot";
import { t } from "../../foundry/text";
import { linkedTo } from "../chat/threads";
import type { Fighter, TrackerEntry } from "../combat/turn-order";
import { BaseActorModel } from "../data/actor";
import { type BaseCardModel, cardOf } from "../data/card";
import { readCard } from "../data/illegal-card";
import { roundName } from "../rounds";
import { ruleSetOf } from "../rule-sets";

/** The cards that count, of those rolled in a combat's present round. */
export const cardsOfRound = oncePerSnapshot((combat: Combat | null | undefined): BaseCardModel[] => {
  const cards = combat?.started ? linkedTo(roundName(combat)).map(cardOf) : [];
  return cards.filter((card): card is BaseCardModel => !!card?.counts);
});

/** A rule set with no order of its own, as Action has none, only tells who has rolled. */
export function trackerEntryOf(actor: Actor | null, cardsInRound: BaseCardModel[]): TrackerEntry {
  const cards = cardsInRound.filter((card) => card.actor?.uuid === actor?.uuid);
  const entry = actor && readCard(() => ruleSetOf(actor)?.fight?.trackerEntry(actor, cards));
  const declared = !!actor && cards.length > 0;
  return entry ?? { declared, declareRank: 0, resolveRank: 0, note: declared ? t("tracker.rolled") : "" };
}

export class TercetCombatant extends Combatant {
  /** It goes by its token's name, which may gain a namesake's number later. A name of its own stays. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { token, _source: stored } = this;
    if (token && (!stored.name || token.name.startsWith(`${stored.name} (`))) this.name = token.name;
  }

  get trackerEntry(): TrackerEntry {
    return trackerEntryOf(this.actor, cardsOfRound(this.parent));
  }

  get fighter(): Fighter {
    const { id, name, hasPlayerOwner: isPlayers, isDefeated: isDown } = this;
    return { ...this.trackerEntry, id: id ?? "", name: name ?? "", isPlayers, isDown };
  }

  override get isDefeated(): boolean {
    return super.isDefeated || !!BaseActorModel.of(this.actor)?.downStatus;
  }
}
