import { BaseActorModel } from "../../../../core/data/actor";
import { bar } from "../../../../core/data/fields";
import { type Counters, upTo } from "../../../../core/ledger/counters";
import { type DataOf, flag, int, map, type Schema } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { LIMITS, task } from "../../../../rules";
import { hurtCounter, lostCounter, skillCounter, USUAL_CORE_DICE } from "../../config";
import { statList } from "../../settings";
import { SkillModel } from "../item/items";
import { TraitModel } from "../item/trait";

export const coreDiceField = (initial = USUAL_CORE_DICE) => int(0, LIMITS.dice, initial);

export const statField = () => int(-LIMITS.dice, LIMITS.dice);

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

  override get counters(): Counters {
    const counters: Counters = { core: upTo(this.coreDice, this.coreDice) };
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

  /** How badly they are down, if they are (T16). */
  get down(): "dead" | "mortal" | "knockout" | undefined {
    if (this.dead) return "dead";
    const marks = this.marks("down");
    if (marks.some(({ tag }) => tag === "mortal")) return "mortal";
    return marks.length ? "knockout" : undefined;
  }

  override glance() {
    const { down } = this;
    const counters = (["core", "plot", "chips"] as const)
      .map((name) => ({ label: t(`task.${name}`), ...this.counter(name) }))
      .filter(({ max }) => max)
      .map(({ label, value, max }) => ({ label, value: `${value}/${max}` }));
    return down ? [...counters, { label: t("task.state"), value: t(`task.down.${down}`) }] : counters;
  }
}
