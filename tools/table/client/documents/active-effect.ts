import { getProperty, isPlain, notImplemented, setProperty } from "../../shared/objects";
import { i18n } from "../core/i18n";
import { CONFIG, game, isV14, type Data } from "../core/state";
import { ArrayField, SetField, type Schema } from "../data/nested-fields";
import { BooleanField, HTMLField, ObjectField, StringField } from "../data/simple-fields";
import type { Actor } from "./actor";
import type { Combat } from "./combat";
import { Document } from "./document";
import {
  durationFields,
  migrateDuration,
  remainingOnV13,
  remainingOnV14,
  startOf,
  type Clock,
} from "./effect-duration";
import { common, image, integer, name, optionalText, typed } from "./fields";
import type { User } from "./user";

export const EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };
export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };
const KINDS = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export interface Change {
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
  declare start?: Data | null;
  declare showIcon?: number;
  declare changes?: Change[];

  static documentName = "ActiveEffect";

  static defineSchema(): Schema {
    return {
      ...common(),
      ...typed("ActiveEffect", "base"),
      ...(isV14 ? { showIcon: integer(SHOW_ICON.CONDITIONAL) } : { changes: new ArrayField(new ObjectField()) }),
      name: name(),
      img: image(null),
      description: new HTMLField(),
      disabled: new BooleanField(),
      ...durationFields(),
      origin: optionalText(),
      sort: integer(),
      statuses: new SetField(new StringField()),
      transfer: new BooleanField({ initial: true }),
    };
  }

  /** v14 converts what has the shape of v13, whether it is stored or new. */
  static migrateData(source: Data): Data {
    if (isV14) migrateDuration(source);
    if (isV14 && Array.isArray(source.changes)) {
      const system = isPlain(source.system) ? source.system : (source.system = {} as Data);
      system.changes ??= (source.changes as Change[]).map(({ mode = EFFECT_MODES.ADD, ...change }) => ({
        type: KINDS[mode],
        phase: "initial",
        ...change,
      }));
      delete source.changes;
    }
    return super.migrateData(source);
  }

  static getInitialDuration(): Data {
    return startOf(game.combat);
  }

  static async fromStatusEffect(id: string, options: Data = {}): Promise<Document> {
    const status = CONFIG.statusEffects.find((each) => each.id === id);
    if (!status) throw new Error(`There is no status "${id}".`);
    return new this(
      { name: i18n.localize(status.name), img: status.img, statuses: [id], showIcon: SHOW_ICON.ALWAYS },
      options,
    );
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    const { seconds, rounds, turns, value, expiry } = this.duration;
    if (isV14) return Boolean(expiry) || Number.isFinite(value);
    return Boolean(seconds || rounds || turns) || this.statuses.size > 0;
  }

  get _showsIcon(): boolean {
    return this.showIcon === SHOW_ICON.ALWAYS || (this.showIcon !== SHOW_ICON.NEVER && this.isTemporary);
  }

  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get sourceName(): string {
    return this.parent?.name ?? "";
  }

  prepareBaseData(): void {
    if (isV14 && isPlain(this.system)) this.system.changes ??= [];
  }

  prepareDerivedData(): void {
    this.updateDuration();
  }

  /** On v13 nothing calls this as rounds pass, so `remaining` and `label` go stale. */
  updateDuration(): Data {
    return this._measure(game.combat, game.combat);
  }

  _measure(combat: Combat | null, now: Clock | null): Data {
    const { duration, start = null } = this;
    return Object.assign(
      duration,
      isV14 ? remainingOnV14(duration, start, combat, now) : remainingOnV13(duration, combat),
    );
  }

  /** Whether v14 ends the effect at this event. One that names no event waits for its owner's turn to start. */
  _endsAt(event: string, combat: Combat, now: Clock, isOwnTurn: boolean): boolean {
    if (!this.active || !this.isTemporary || !this.start) return false;
    const { value, remaining, expiry } = this._measure(combat, now);
    if (value !== null && Number(remaining) > 0) return false;
    return event === (expiry ?? "turnStart") && (isOwnTurn || !event.startsWith("turn"));
  }

  /** Only an effect that is made on an actor is given a start. */
  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const started = this.start ?? this.duration.startRound ?? null;
    if (this.parent?.documentName === "Actor" && started === null) this.updateSource(startOf(game.combat));
    return undefined;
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
    const refers = isV14 && String(change.value).includes("@");
    const given = refers
      ? CONFIG.Dice.rolls[0].replaceFormulaData(String(change.value), (actor as Actor).getRollData() as Data)
      : change.value;
    const value = combine(kindOf(change), getProperty(actor, change.key), given);
    setProperty(actor as unknown as Data, change.key, value);
    return { [change.key]: value };
  }
}
