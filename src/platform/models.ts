import { type Data, flag, int, type Schema } from "./fields";
import { type Document, mayWrite, overwrite, stored } from "./format";
import { FORMAT, MIGRATIONS } from "./migrations";

type Source = Record<string, unknown>;

export interface Migration {
  name: string;
  /** The Actor, Item and ChatMessage types that it is for. Types that share a model share its migrations. */
  types: readonly string[];
  /** Changes `system` in place. A token's is a fragment, so any key may be missing. */
  change(system: Source): void;
}

/** A copy of a model's data in the present format. Throws if a migration does, or if the model refuses the result. */
export function converted(Kind: abstract new (...args: never[]) => unknown, source: Source, from: number): Source {
  const models: Source = { ...CONFIG.Actor.dataModels, ...CONFIG.Item.dataModels, ...CONFIG.ChatMessage.dataModels };
  const migrations: readonly Migration[] = MIGRATIONS;
  const { format: _, ...system } = structuredClone(source);
  for (const { name, types, change } of migrations.slice(from - 1)) {
    try {
      if (types.some((type) => models[type] === Kind)) change(system);
    } catch (cause) {
      throw new Error(`Migration "${name}" failed: ${cause}`, { cause });
    }
  }
  Reflect.construct(Kind, [structuredClone(system)]);
  return system;
}

/** Writes down what was migrated on loading. The data and its format go in one write, so nothing is migrated twice. */
export function saveMigrated(document: Document): Promise<void> {
  return overwrite(document, "", { ...structuredClone(stored(document, "system") ?? {}), unsaved: false });
}

/** The root of every data model: it stamps the format that its data was written in, and reads older ones. */
export class Model<Parent extends Document> extends foundry.abstract.TypeDataModel<Record<never, never>, Parent> {
  declare format: number;
  /** Whether the database still holds an older format. */
  declare unsaved: boolean;

  static override defineSchema(): Schema {
    return { format: int(1, 9999, FORMAT), unsaved: flag() };
  }

  /** The one place that sees old keys: cleaning drops them next. Data that cannot be migrated keeps its format. */
  static override migrateData(source: Source): Source {
    const from = Number(source.format);
    if (FORMAT > 1 && from >= 1 && from < FORMAT) {
      try {
        const system = converted(this, source, from);
        for (const key in source) Reflect.deleteProperty(source, key);
        Object.assign(source, system, { format: FORMAT, unsaved: true });
      } catch (error) {
        console.warn(error);
      }
    }
    return super.migrateData(source);
  }

  /** An override must call this first. */
  protected override async _preUpdate(_data: object, options: object): Promise<boolean | undefined> {
    if (FORMAT > 1 && "migrating" in options) return undefined;
    if (!mayWrite(this.parent)) return false;
    // An edit would mix two formats in the database. A token's actor only inherits the mark.
    if (FORMAT > 1 && this.unsaved && !(this.parent.parent instanceof TokenDocument)) await saveMigrated(this.parent);
    return undefined;
  }
}

interface ModelClass<Instance> {
  new (...args: never[]): Instance;
  defineSchema(): Schema;
}

/** A subclass of `Base` with more fields, typed as its properties. */
export function withFields<Instance extends object, S extends Schema>(Base: ModelClass<Instance>, schema: () => S) {
  const Parent: ModelClass<object> = Base;
  class Extended extends Parent {
    static override defineSchema(): Schema {
      return { ...super.defineSchema(), ...schema() };
    }
  }
  // Foundry defines a property for each field at run time, which the compiler cannot see.
  return Extended as ModelClass<Instance & Data<S>>;
}
