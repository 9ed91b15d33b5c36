import type { Status } from "../../../../core/combat/statuses";
import { BaseActorModel, glanceAt, type NamedScore } from "../../../../core/data/actor";
import { bar } from "../../../../core/data/fields";
import { formulaNames } from "../../../../core/data/formula-names";
import { type Counters, upTo } from "../../../../core/ledger/counters";
import { markKindIn } from "../../../../core/ledger/receipt";
import { type DataOf, flag, int, map, type Schema } from "../../../../foundry/fields";
import { signed, t } from "../../../../foundry/text";
import { LIMITS, task } from "../../../../rules";
import { hurtCounter, lostCounter, skillCounter, USUAL_CORE_DICE } from "../../config";
import { statList } from "../../settings";
import { SkillModel } from "../item/items";
import { TraitModel } from "../item/trait";

export const coreDiceField = (initial = USUAL_CORE_DICE) => int(0, LIMITS.dice, initial);

export const statField = () => int(-LIMITS.dice, LIMITS.dice);

const STATUS_OF = { dead: "dead", mortal: "dying", knockout: "unconscious" } as const;

const schema = () => ({
  /** When unhurt. The counter `core` is what is left of them. */
  coreDice: coreDiceField(),
  core: bar(),
  /** By the key of each Stat. */
  stats: map(statField()),
  dead: flag(),
});

export interface TaskCharacterModel extends DataOf<typeof schema> {}

/** What heroes and extras share: anyone who makes Task rolls. */
export class TaskCharacterModel extends BaseActorModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  protected override _defineCounters(): Counters {
    const counters: Counters = { ...super._defineCounters(), core: upTo(this.coreDice, this.coreDice) };
    for (const [key, value] of Object.entries(this.stats)) {
      counters[hurtCounter(key)] = upTo(Math.max(0, value - task.WORST_STAT));
      counters[lostCounter(key)] = upTo(LIMITS.dice);
    }
    for (const { id } of SkillModel.ownedBy(this.parent)) counters[skillCounter(id)] = upTo(LIMITS.points);
    return counters;
  }

  /** Gives an Active Effect something to add to. */
  override prepareBaseData(): void {
    for (const { key } of statList.entries) this.stats[key] ??= 0;
  }

  get traits(): TraitModel[] {
    return TraitModel.ownedBy(this.parent);
  }

  /** The Stats in use, as they stand. `hurt` heals with time; `lost` is gone for good. */
  get scores() {
    return statList.entries.map(({ key, label }) => {
      const hurt = this.counter(hurtCounter(key)).value;
      const lost = this.counter(lostCounter(key)).value;
      return { key, label, hurt, lost, value: (this.stats[key] ?? 0) - hurt - lost };
    });
  }

  /** After damage. The Core Dice go by `@dice`, since `@core` is their counter and `@coreDice` their number unhurt. */
  override get namedScores(): NamedScore[] {
    const core = { name: "dice", label: t("task.core"), path: "coreDice", value: this.counter("core").value };
    const names = formulaNames(statList, [core.name, ...Object.keys(this)]);
    const stats = this.scores.map(({ key, label, value }) => ({
      name: names[key] ?? key,
      label,
      path: `stats.${key}`,
      value,
    }));
    return [core, ...stats];
  }

  /** How badly they are down, if they are. With no Core Dice left that is at least a knockout, whatever took them (T25). */
  get down(): "dead" | task.Down | undefined {
    if (this.dead) return "dead";
    const felledBy = this.marks("down").map(({ tag }) => (tag === "mortal" ? "mortal" : "knockout"));
    return task.down(this.counter("core").value, felledBy) ?? undefined;
  }

  override get statuses(): Status[] {
    const { down } = this;
    return down ? [STATUS_OF[down]] : [];
  }

  /** What was asked outlasts the mark, which waking clears. */
  override isFall(receiptKey: string): boolean {
    const { asked = "", changes = [] } = this.receipts[receiptKey] ?? {};
    return (
      markKindIn(asked) === "down" || changes.some(({ counter, by, after }) => counter === "core" && by < 0 && !after)
    );
  }

  override diedOf(receiptKey: string): boolean {
    const mortalBlows = this.marks("down").filter(({ tag }) => tag === "mortal");
    return this.dead && mortalBlows.length > 0 && mortalBlows.every(({ key }) => key === receiptKey);
  }

  override glance() {
    const counters = (["core", "plot", "chips"] as const)
      .filter((name) => this.counter(name).max)
      .map((name) => glanceAt(t(`task.${name}`), this.counter(name)));
    const hurt = this.scores.filter((score) => score.hurt).map((score) => `${score.label} ${signed(-score.hurt)}`);
    return [...counters, { label: t("task.hurtStats"), value: hurt.join(", ") || t("none") }];
  }

  /** Whether an update gives Core Dice back by hand. One that writes receipts is a card's or an episode's doing. */
  #isHealing(data: object): boolean {
    const base = foundry.utils.getProperty(data, "system.bases.core");
    const isRaised = typeof base === "number" && base > (this.bases.core ?? 0);
    return isRaised && !foundry.utils.hasProperty(data, "system.receipts");
  }

  /** Healing wakes whoever a blow knocked out, in the same write. A mortal wound still waits for the GM's word. */
  protected override async _preUpdate(data: object, options: object): Promise<boolean | undefined> {
    if ((await super._preUpdate(data, options)) === false) return false;
    if (!this.#isHealing(data)) return undefined;
    for (const { key } of this.marks("down").filter(({ tag }) => tag === "knockout")) {
      foundry.utils.setProperty(data, `system.receipts.${key}.mark`, null);
    }
    return undefined;
  }
}
