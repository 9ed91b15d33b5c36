import type { Status } from "../../../../core/combat/statuses";
import {
  type ActorMetadata,
  type ActorSource,
  BaseActorModel,
  glanceAt,
  type NamedScore,
} from "../../../../core/data/actor";
import { bar, shortText } from "../../../../core/data/fields";
import { formulaNames } from "../../../../core/data/formula-names";
import { type Counters, currency, upTo } from "../../../../core/ledger/counters";
import { digestOf } from "../../../../core/ledger/digest";
import type { Changes } from "../../../../foundry/documents";
import { type DataOf, flag, int, list, map, type Schema, shape, text } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { action } from "../../../../rules";
import { inOrderTaken } from "../../../../rules/action/harm";
import { clamp } from "../../../../rules/numbers";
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
  /** The keys of the Harms when one was last undone, oldest first. Its receipt is gone, and this keeps its place. */
  harmOrder: list(text()),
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

  protected override _defineCounters(): Counters {
    const uses = Object.fromEntries(DISTINCTION_USES.map((use) => [use, upTo(1)]));
    return { ...super._defineCounters(), stress: upTo(MOST_STRESS), edge: currency(MOST_EDGE), ...uses };
  }

  /** Gives an Active Effect something to add to. */
  override prepareBaseData(): void {
    for (const { key } of actionList.entries) this.dots[key] ??= 0;
  }

  /** An Attribute's rating is derived, so a formula reads it here, as `@body`, and no Active Effect has a key for it. */
  override prepareDerivedData(): void {
    // An Active Effect can take the Peril off its scale.
    this.peril = clamp(Math.round(this.peril) || 0, 0, HIGHEST_LEVEL);
    Object.assign(this, this.ratings);
    super.prepareDerivedData();
  }

  override get namedScores(): NamedScore[] {
    const names = formulaNames(actionList, Object.keys(this));
    return [
      ...this.actions.map(({ key, label, dots }) => ({
        name: names[key] ?? key,
        label,
        path: `dots.${key}`,
        value: dots,
      })),
      { name: "peril", label: t("action.peril.name"), path: "peril", value: this.peril },
    ];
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
    return action.slotHarm(inOrderTaken(harms, this.harmOrder));
  }

  /** The `tag` of each is the name of its Action. */
  get closedApproaches() {
    return this.marks("closed").map((mark) => ({ ...mark, tag: actionList.builtInLabel(mark.tag) || mark.tag }));
  }

  /** Notes the order of the Harms in the write that undoes one. */
  override save(...changes: Changes[]): Promise<void> {
    const all: Changes = Object.assign({}, ...changes);
    const keys = this.harms.map(({ key }) => key);
    const undoesHarm = keys.some((key) => `receipts.${key}` in all && !all[`receipts.${key}`]);
    // An order that still holds may be keeping the place of another Harm that is undone.
    const orderHolds = this.harmOrder.filter((key) => keys.includes(key)).join() === keys.join();
    return super.save(undoesHarm && !orderHolds ? { harmOrder: keys } : {}, all);
  }

  /** A copy's receipts have new keys, in the same order. */
  protected override _detachCopy({ system }: ActorSource): void {
    const keys = this.marks("harm").map(({ key }) => key);
    const copied = digestOf(Object(system.receipts)).marks.filter(({ kind }) => kind === "harm");
    system.harmOrder = this.harmOrder.map((key) => copied[keys.indexOf(key)]?.key).filter((key) => !!key);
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

  override isFall(receiptKey: string): boolean {
    return this.harms.some(({ key, slot }) => key === receiptKey && slot === HIGHEST_LEVEL);
  }

  override diedOf(receiptKey: string): boolean {
    if (!this.dead) return false;
    const isMortal = (harms: { level: number }[]) => action.slotHarm(harms).some(({ slot }) => slot === HIGHEST_LEVEL);
    return isMortal(this.harms) && !isMortal(this.harms.filter(({ key }) => key !== receiptKey));
  }

  override glance() {
    const harms = this.harms.map(({ name, slot }) => `${name} (${slot})`);
    return [
      glanceAt(t("action.stress"), this.counter("stress")),
      { label: t("action.edge"), value: this.counter("edge").value },
      { label: t("action.peril.name"), value: perilName(this.peril) },
      { label: t("action.harm"), value: harms.join(", ") || t("none") },
    ];
  }
}
