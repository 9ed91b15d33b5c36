/** A blow is on the card of whoever takes it, so that its victim makes the choices (T16). */
import type { ActorRef } from "../../../../core/actor-ref";
import type { BaseCardModel } from "../../../../core/data/card";
import type { CardEffect } from "../../../../core/data/card-parts";
import { shortText } from "../../../../core/data/fields";
import { receiptOf } from "../../../../core/ledger/effect-lines";
import type { Amounts } from "../../../../core/ledger/receipt";
import type { CounterName } from "../../../../core/names";
import { type DataOf, flag, int, map, shape } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { LIMITS, task } from "../../../../rules";
import { sum } from "../../../../rules/numbers";
import { hurtCounter, lostCounter, SOAKING_STATS } from "../../config";
import { statList } from "../../settings";
import { TaskCharacterModel } from "../actor/character";
import type { RollerFacts } from "./roll-facts";
import type { TaskResolution } from "./roll-resolution";

/** Damage, in dice lost. */
export const damageField = () => int(0, LIMITS.dice);

export const victimSchema = () => ({
  /** The roller's Stats when the blow fell. */
  stats: map(int(-LIMITS.points, LIMITS.points)),
  hero: flag(),
  /** What a hero puts on Stats. */
  soak: shape({
    strength: damageField(),
    dexterity: damageField(),
    endurance: damageField(),
    /** The Stat that pays for surviving a mortal blow. */
    lose: shortText(),
  }),
});

type Card = BaseCardModel<TaskResolution> & RollerFacts & DataOf<typeof victimSchema>;

/** The blow that the roller takes, if any. With `asRolled`, the GM's ruling on its size is left out. */
export function blowOf(card: Card, { asRolled = false, soak = card.soak } = {}): task.Damage | undefined {
  const { core, stats, hero, ruling } = card;
  const { deed, meeting } = card.resolution.deeds[0] ?? {};
  if (!deed || deed.attack === "none" || meeting?.verdict !== "failure") return undefined;
  return task.damage({
    // A tie or a ruling can be a hit with no Difference behind it.
    difference: Math.max(1, -meeting.difference),
    core,
    stats,
    attack: deed.attack,
    onStats: hero ? soak : {},
    ruled: ruling.damage && !asRolled ? Number(ruling.damage) : undefined,
  });
}

export function severityOf({ survived, mortal, knockout }: task.Damage): "survived" | "mortal" | "knockout" | null {
  if (survived) return "survived";
  if (mortal) return "mortal";
  return knockout ? "knockout" : null;
}

/**
 * A Stat that these changes would take below -3, by damage and its loss for good together. The card knows the Stats
 * as they were when it was rolled, and another blow may have lowered one since, so this goes by the sheet.
 */
function tooWeakStat(card: Card, victim: ActorRef, changes: Amounts): string | undefined {
  const character = TaskCharacterModel.of(victim.uuid);
  if (!character) return undefined;
  const applied = receiptOf(card, "damage", victim)?.changes ?? [];
  const fromOthers = (name: CounterName) =>
    Math.max(0, character.counter(name).value - (applied.find(({ counter }) => counter === name)?.by ?? 0));
  return Object.keys(character.stats).find((key) => {
    const counters = [hurtCounter(key), lostCounter(key)];
    const fall = sum(counters.map((name) => changes[name] ?? 0));
    const before = (character.stats[key] ?? 0) - sum(counters.map(fromOthers));
    return fall > 0 && before - fall < task.WORST_STAT;
  });
}

export function damageEffect(card: Card): CardEffect | undefined {
  const { actor, stats, soak } = card;
  const blow = blowOf(card);
  if (!actor || !blow?.dice) return undefined;
  const soaking = SOAKING_STATS.filter((key) => blow.onStats[key]);

  const changes: Amounts = { core: -blow.onCore };
  const words = blow.onCore ? [t("task.effect.core", { n: blow.onCore })] : [];
  for (const key of soaking) {
    changes[hurtCounter(key)] = blow.onStats[key];
    words.push(t("task.effect.stat", { n: blow.onStats[key], name: statList.labelOf(key) }));
  }
  const losing = soak.lose in stats ? soak.lose : soaking[0];
  if (blow.survived && losing) {
    changes[lostCounter(losing)] = 1;
    words.push(t("task.effect.lost", { name: statList.labelOf(losing) }));
  }
  const tag = severityOf(blow) === "mortal" ? "mortal" : "knockout";
  if (blow.knockout) words.push(t(`task.effect.${tag}`));

  const tooWeak = tooWeakStat(card, actor, changes);
  const why = blow.survived && tooWeak === losing ? "task.why.tooWeak" : "task.why.soak";
  return {
    key: "damage",
    on: actor,
    label: words.join(", "),
    changes,
    mark: blow.knockout ? { kind: "down", name: "", tag, value: 0 } : undefined,
    whyNotApply: tooWeak && t(why, { name: statList.labelOf(tooWeak) }),
  };
}
