import { getProperty, notImplemented, setProperty } from "../../shared/objects";
import { i18n } from "../core/i18n";
import { CONFIG, isV14, type Data } from "../core/state";
import { ArrayField, SetField, type Schema } from "../data/nested-fields";
import { BooleanField, HTMLField, ObjectField, StringField } from "../data/simple-fields";
import { Document } from "./document";
import { common, image, integer, name, optionalText, typed } from "./fields";

export const EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };
const KINDS = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

interface Change {
  key: string;
  value: unknown;
  priority: number;
  mode?: number;
  type?: string;
  phase?: string;
}

function kindOf(change: Change): string {
  return isV14 ? (change.type ?? "add") : KINDS[change.mode ?? EFFECT_MODES.ADD];
}

function combine(kind: string, current: unknown, given: unknown): unknown {
  if (typeof current === "boolean")
    return kind === "override" ? String(given) === "true" : current || String(given) === "true";
  if (typeof current !== "number") {
    if (kind === "override" || current === undefined || current === null) return given;
    return kind === "add" && typeof current === "string"
      ? current + String(given)
      : notImplemented(`An effect that must ${kind} a non-number`);
  }
  const value = Number(given) || 0;
  const results: Record<string, number | undefined> = {
    add: current + value,
    subtract: current - value,
    multiply: current * value,
    upgrade: Math.max(current, value),
    downgrade: Math.min(current, value),
    override: value,
  };
  return results[kind] ?? notImplemented(`An effect of the kind "${kind}"`);
}

export class ActiveEffect extends Document {
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;
  declare changes?: Change[];

  static documentName = "ActiveEffect";

  static defineSchema(): Schema {
    return {
      ...common(),
      ...typed("ActiveEffect", "base"),
      ...(isV14 ? {} : { changes: new ArrayField(new ObjectField()) }),
      name: name(),
      img: image(null),
      description: new HTMLField(),
      disabled: new BooleanField(),
      duration: new ObjectField(),
      origin: optionalText(),
      sort: integer(),
      statuses: new SetField(new StringField()),
      transfer: new BooleanField({ initial: true }),
    };
  }

  static async fromStatusEffect(id: string, options: Data = {}): Promise<Document> {
    const status = CONFIG.statusEffects.find((each) => each.id === id);
    if (!status) throw new Error(`There is no status "${id}".`);
    return new this({ name: i18n.localize(status.name), img: status.img, statuses: [id] }, options);
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed"));
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    return Boolean(this.duration.seconds ?? this.duration.rounds ?? this.duration.turns) || this.statuses.size > 0;
  }

  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get sourceName(): string {
    return this.parent?.name ?? "";
  }

  _changesIn(phase?: string): Change[] {
    const changes = (getProperty(this, isV14 ? "system.changes" : "changes") ?? []) as Change[];
    return changes
      .filter((change) => change.key && (!isV14 || (change.phase ?? "initial") === phase))
      .map((change) => ({
        ...change,
        priority: change.priority ?? 10 * KINDS.indexOf(kindOf(change).replace("subtract", "add")),
      }));
  }

  apply(actor: Document, change: Change): Data {
    const value = combine(kindOf(change), getProperty(actor, change.key), change.value);
    setProperty(actor as unknown as Data, change.key, value);
    return { [change.key]: value };
  }
}
