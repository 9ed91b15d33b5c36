import type { Status } from "../../../../core/combat/statuses";
import { type ActorMetadata, BaseActorModel } from "../../../../core/data/actor";
import { bar, shortText } from "../../../../core/data/fields";
import { type Counters, upTo } from "../../../../core/ledger/counters";
import { type DataOf, flag, int, map, type Schema, shape } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { action } from "../../../../rules";
import {
  type Attribute,
  ATTRIBUTES,
  DISTINCTION_USES,
  HIGHEST_LEVEL,
  MODERATE_PERIL,
  MOST_STRESS,
  perilName,
  STRESSED,
} from "../../config";
import { actionList } from "../../settings";

export const MOST_DOTS = 4;
const MOST_EDGE = 99;

export const perilField = () => int(0, HIGHEST_LEVEL, MODERATE_PERIL);

const schema = () => ({
  /** By the key of each Action. */
  dots: map(int(0, MOST_DOTS)),
  stress: bar(),
  edge: bar(),
  peril: perilField(),
  distinctions: shape({ first: shortText(), second: shortText(), third: shortText() }),
  dead: flag(),
});

export interface ActionCharacterModel extends DataOf<typeof schema> {}

export class ActionCharacterModel extends BaseActorModel {
  static override metadata: ActorMetadata = {
    ruleSet: "action",
    bars: ["stress", "edge"],
    linked: true,
    isCharacter: true,
  };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  override get counters(): Counters {
    const uses = Object.fromEntries(DISTINCTION_USES.map((use) => [use, upTo(1)]));
    return { stress: upTo(MOST_STRESS), edge: upTo(MOST_EDGE), ...uses };
  }

  /** Gives an Active Effect something to add to. */
  override prepareBaseData(): void {
    for (const { key } of actionList.entries) this.dots[key] ??= 0;
  }

  /** The Actions in use. An Action's `group` is its Attribute. */
  get actions() {
    return actionList.entries.map((entry) => ({ ...entry, dots: Math.max(0, this.dots[entry.key] ?? 0) }));
  }

  actionsUnder(attribute: Attribute) {
    return this.actions.filter(({ group }) => group === attribute);
  }

  /** By Attribute. */
  get ratings(): Record<string, number> {
    const ratingOf = (attribute: Attribute) => action.rating(this.actionsUnder(attribute).map(({ dots }) => dots));
    return Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, ratingOf(attribute)]));
  }

  /** Each Harm, with the `slot`, or row, that it has come to be in. */
  get harms() {
    const harms = this.marks("harm").map(({ key, name, tag, value }) => ({
      key,
      attribute: tag,
      level: value,
      name: tag === STRESSED.tag ? t("action.stressed") : name,
    }));
    return action.slotHarm(harms);
  }

  /** Harm 1 and 2 bear on their own Attribute's rolls; Stressed and anything worse bear on all (A13). */
  harmsOn(attribute: Attribute) {
    return this.harms.filter(
      (harm) => harm.slot > 2 || harm.attribute === attribute || harm.attribute === STRESSED.tag,
    );
  }

  /** Whether Stress is full, and has not yet left its Harm (A18). */
  get isOverwhelmed(): boolean {
    return this.counter("stress").value === MOST_STRESS && !this.marks("harm").some(({ tag }) => tag === STRESSED.tag);
  }

  override get statuses(): Status[] {
    if (this.dead) return ["dead"];
    return this.harms.some(({ slot }) => slot === HIGHEST_LEVEL) ? ["dying"] : [];
  }

  override diedOf(receiptKey: string): boolean {
    if (!this.dead) return false;
    const isMortal = (harms: { level: number }[]) => action.slotHarm(harms).some(({ slot }) => slot === HIGHEST_LEVEL);
    return isMortal(this.harms) && !isMortal(this.harms.filter(({ key }) => key !== receiptKey));
  }

  override glance() {
    const harms = this.harms.map(({ name, slot }) => `${name} (${slot})`);
    return [
      { label: t("action.stress"), value: `${this.counter("stress").value}/${MOST_STRESS}` },
      { label: t("action.edge"), value: this.counter("edge").value },
      { label: t("action.peril.name"), value: perilName(this.peril) },
      { label: t("action.harm"), value: harms.join(", ") || t("none") },
    ];
  }
}
