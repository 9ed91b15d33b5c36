import { type DataOf, flag, list, shape, text } from "../../foundry/fields";
import { type MenuKey, type Setting, setting } from "../../foundry/settings";
import type { Option } from "../../foundry/text";
import type { RuleSetId } from "../names";
import { shortText } from "./fields";

/** A blank label is the built-in one, in the reader's language. */
const rowSchema = () => ({ key: text(), label: shortText(), group: text(), on: flag(true) });
export type ListRow = DataOf<typeof rowSchema>;

interface ListConfig<Key extends string> {
  key: MenuKey;
  ruleSet: RuleSetId;
  /** The built-in entries, by group. A list without groups has the one group "". */
  defaults: Record<string, readonly Key[]>;
  labelOf(key: Key): string;
  groupOptions?(): Option[];
}

/**
 * A list that the GM can edit. Characters keep their ratings under its keys, which never change: renaming an entry
 * changes a label, and removing one only switches it off.
 */
export class ListSetting<const Key extends string = string> {
  readonly #stored: Setting<ListRow[]>;

  constructor(readonly config: ListConfig<Key>) {
    this.#stored = setting(config.key, () => list(shape(rowSchema())));
  }

  /** Every entry as it is stored, or the built-in ones until the GM has saved any. */
  get rows(): ListRow[] {
    const stored = this.#stored.get();
    if (stored.length) return stored;
    const groups = Object.entries(this.config.defaults);
    return groups.flatMap(([group, keys]) => keys.map((key) => ({ key, label: "", group, on: true })));
  }

  /** The entries that are switched on, with their labels. */
  get entries(): ListRow[] {
    return this.rows.filter(({ on }) => on).map((row) => ({ ...row, label: this.labelOfRow(row) }));
  }

  /** Blank for an entry of the GM's own. */
  builtInLabel(key: string): string {
    const builtIn = Object.values(this.config.defaults).flat();
    const found = builtIn.find((each) => each === key);
    return found ? this.config.labelOf(found) : "";
  }

  labelOfRow({ key, label }: ListRow): string {
    return label || this.builtInLabel(key);
  }

  /** Also of an entry that is switched off. */
  labelOf(key: string): string {
    const row = this.rows.find((each) => each.key === key);
    return row ? this.labelOfRow(row) : key;
  }

  save(rows: ListRow[]): Promise<unknown> {
    return this.#stored.set(rows);
  }
}
