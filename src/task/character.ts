import { bar, Ledger, type Limits, systemOf, upTo } from "../kit/ledger/ledger";
import { itemsOf } from "../kit/sheet/item";
import { flag, int, map } from "../platform/fields";
import { withFields } from "../platform/models";
import { t } from "../platform/text";
import { LIMITS, task } from "../rules";
import { statList } from "./settings";
import { Trait } from "./trait";

/** T16: the Stats that a hero may put damage on. */
export const SOAKING = ["strength", "dexterity", "endurance"] as const;

/** Anyone who makes Task rolls. As it stands, this is an extra. */
export class Character extends withFields(Ledger, () => ({
  /** When unhurt. The counter `core` is what is left of them. */
  coreDice: int(0, LIMITS.dice, 3),
  core: bar(),
  stats: map(int(-LIMITS.dice, LIMITS.dice)),
  dead: flag(),
})) {
  override get limits(): Record<string, Limits> {
    const scars = Object.entries(this.stats).flatMap(([key, value]) => [
      [`hurt_${key}`, upTo(Math.max(0, value - task.WORST_STAT))],
      [`lost_${key}`, upTo(LIMITS.dice)],
    ]);
    const skills = this.traits.flatMap(({ category, counter }) =>
      category === "skill" ? [[counter, upTo(LIMITS.points)]] : [],
    );
    return { core: upTo(this.coreDice, this.coreDice), ...Object.fromEntries([...scars, ...skills]) };
  }

  /** Gives an Active Effect something to add to. */
  override prepareBaseData(): void {
    for (const { key } of statList.entries()) this.stats[key] ??= 0;
  }

  get traits(): Trait[] {
    return itemsOf(Trait, this.parent);
  }

  /** The Stats in use. `hurt` heals with time; `lost` is gone for good. */
  get scores() {
    return statList.entries().map(({ key, label }) => {
      const hurt = this.counter(`hurt_${key}`).value;
      const lost = this.counter(`lost_${key}`).value;
      return { key, label, hurt, lost, value: (this.stats[key] ?? 0) - hurt - lost };
    });
  }

  /** T16: how badly they are down, if they are. */
  get down(): "dead" | "mortal" | "knockout" | undefined {
    const marks = this.marks("down");
    if (this.dead) return "dead";
    return marks.some(({ tag }) => tag === "mortal") ? "mortal" : marks.length ? "knockout" : undefined;
  }

  override glance() {
    const { down } = this;
    const counters = ["core", "plot", "chips"].map((name) => this.counter(name)).filter(({ max }) => max);
    return [
      ...counters.map(({ name, value, max }) => ({ label: t(`task.${name}`), value: `${value}/${max}` })),
      ...(down ? [{ label: t("task.state"), value: t(`task.down.${down}`) }] : []),
    ];
  }
}

/** A player's character, who also has Plot Points (T17) and Power Chips (T18). */
export class Hero extends withFields(Character, () => ({
  coreDice: int(0, LIMITS.dice, 4),
  plot: bar(),
  chips: bar(),
})) {
  override get limits(): Record<string, Limits> {
    const { PLOT_POINTS, POWER_CHIPS } = task;
    return { ...super.limits, plot: upTo(PLOT_POINTS, PLOT_POINTS), chips: upTo(POWER_CHIPS, POWER_CHIPS) };
  }
}

export const isCharacter = (actor: Actor): boolean => !!systemOf(Character, actor);
