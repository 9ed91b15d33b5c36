import { logBug } from "./errors";
import { flag, int, type Schema } from "./fields";
import { type Document, mayWrite, overwrite, stored } from "./migrations/format";
import { FORMAT, type Migration, MIGRATIONS } from "./migrations/list";

type Source = Record<string, unknown>;

interface ModelClass {
  cleanData(source: Source): object;
  schema: { validate(source: object): unknown };
}

/** A copy of a model's data in the present format. Throws if a migration does, or if the model refuses the result. */
export function migrated(Model: ModelClass, source: Source, from: number): Source {
  const models: Source = { ...CONFIG.Actor.dataModels, ...CONFIG.Item.dataModels, ...CONFIG.ChatMessage.dataModels };
  const migrations: readonly Migration[] = MIGRATIONS;
  const { format: _, ...system } = structuredClone(source);
  for (const { name, types, change } of migrations.slice(from - 1)) {
    try {
      if (types?.some((type) => models[type] === Model) ?? true) change(system);
    } catch (cause) {
      throw new Error(`Migration "${name}" failed: ${cause}`, { cause });
    }
  }
  const failure = Model.schema.validate(Model.cleanData(structuredClone(system)));
  if (failure) throw new Error(`The migrated data is not valid: ${failure}`);
  return system;
}

/** Writes down what was migrated on loading. The data and its format go in one write, so nothing is migrated twice. */
export function saveMigrated(document: Document): Promise<void> {
  return overwrite(document, { ...structuredClone(stored(document, "system") ?? {}), unsaved: false });
}

/** The root of every data model: it stamps the format that its data was written in, and reads older ones. */
export class VersionedModel<Parent extends Document> extends foundry.abstract.TypeDataModel<
  Record<never, never>,
  Parent
> {
  declare format: number;
  /** Whether the database still holds an older format. */
  declare unsaved: boolean;

  static override defineSchema(): Schema {
    return { format: int(1, 9999, FORMAT), unsaved: flag() };
  }

  /** The one place that sees old keys: cleaning drops them next. Data that cannot be migrated keeps its format. */
  static override migrateData(source: Source): Source {
    const from = Number(source.format);
    if (from >= 1 && from < FORMAT) {
      try {
        const system = migrated(this, source, from);
        for (const key in source) Reflect.deleteProperty(source, key);
        Object.assign(source, system, { format: FORMAT, unsaved: true });
      } catch (error) {
        logBug(error);
      }
    }
    return super.migrateData(source);
  }

  /** An override must call this first. */
  protected override async _preUpdate(_data: object, options: object): Promise<boolean | undefined> {
    if ("migrating" in options) return undefined;
    if (!mayWrite(this.parent)) return false;
    // An edit would mix two formats in the database. A token's actor only inherits the mark.
    if (this.unsaved && !(this.parent.parent instanceof TokenDocument)) await saveMigrated(this.parent);
    return undefined;
  }
}
