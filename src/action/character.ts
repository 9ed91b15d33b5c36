import { name } from "../kit/card/facts";
import { bar, Ledger, type Limits, systemOf, upTo } from "../kit/ledger/ledger";
import type { Mark } from "../kit/ledger/receipt";
import type { Changes } from "../platform/documents";
import { flag, int, map, shape } from "../platform/fields";
import { withFields } from "../platform/models";
import { t } from "../platform/text";
import { action } from "../rules";
import { actionList, ATTRIBUTES } from "./settings";

export const MOST_DOTS = 4;
export const MOST_STRESS = 6;
export const MOST_PERIL = 4;
export const MODERATE_PERIL = 2;
export const DISTINCTIONS = ["first", "second", "third"] as const;

/** A Harm's tag is its Attribute. This one counts on every roll (A18), and is named in the reader's language. */
export const STRESSED: Mark = { kind: "harm", name: "", tag: "stressed", value: 2 };

export const perilOptions = () =>
  Array.from({ length: MOST_PERIL + 1 }, (_, value) => ({ value, label: t(`action.peril.${value}`) }));

export class ActionCharacter extends withFields(Ledger, () => ({
  dots: map(int(0, MOST_DOTS)),
  stress: bar(),
  edge: bar(),
  peril: int(0, MOST_PERIL, MODERATE_PERIL),
  distinctions: shape({ first: name(), second: name(), third: name() }),
  dead: flag(),
})) {
  override get limits(): Record<string, Limits> {
    const uses = DISTINCTIONS.flatMap((slot) => [`${slot}Comedy`, `${slot}Drama`]);
    return { stress: upTo(MOST_STRESS), edge: upTo(99), ...Object.fromEntries(uses.map((use) => [use, upTo(1)])) };
  }

  /** Gives an Active Effect something to add to. */
  override prepareBaseData(): void {
    for (const { key } of actionList.entries()) this.dots[key] ??= 0;
  }

  get actions() {
    return actionList.entries().map((entry) => ({ ...entry, dots: Math.max(0, this.dots[entry.key] ?? 0) }));
  }

  get ratings(): Record<string, number> {
    const dotsUnder = (attribute: string) =>
      this.actions.flatMap(({ group, dots }) => (group === attribute ? dots : []));
    return Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, action.rating(dotsUnder(attribute))]));
  }

  get harms() {
    return action.slotHarm(
      this.marks("harm").map(({ key, name, tag, value }) => ({
        key,
        attribute: tag,
        level: value,
        name: tag === STRESSED.tag ? t("action.stressed") : name,
      })),
    );
  }

  /** A13: the changes that keep every Harm but these in its row, though room opens below it. */
  keepingRows(except: string[]): Changes {
    const staying = this.harms.filter(({ key }) => !except.includes(key));
    return Object.fromEntries(staying.map(({ key, slot }) => [`receipts.${key}.mark.value`, slot]));
  }

  /** A18: Stress is full, and has not yet left its Harm. */
  get overwhelmed(): boolean {
    return this.counter("stress").value === MOST_STRESS && !this.marks("harm").some(({ tag }) => tag === STRESSED.tag);
  }

  override glance() {
    const harms = this.harms.map(({ name, slot }) => `${name} (${slot})`);
    return [
      { label: t("action.stress"), value: `${this.counter("stress").value}/${MOST_STRESS}` },
      { label: t("action.edge"), value: this.counter("edge").value },
      { label: t("action.peril.name"), value: t(`action.peril.${this.peril}`) },
      { label: t("action.harm"), value: harms.join(", ") || t("none") },
    ];
  }
}

export const isCharacter = (actor: Actor): boolean => !!systemOf(ActionCharacter, actor);
