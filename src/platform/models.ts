import { type Data, int, type Schema } from "./fields";
import { FORMAT } from "./system";

/** The root of every data model: it stamps the format that its data was written in. */
export class Model<Parent extends foundry.abstract.Document.Any> extends foundry.abstract.TypeDataModel<
  Record<never, never>,
  Parent
> {
  declare format: number;

  static override defineSchema(): Schema {
    return { format: int(0, 9999, FORMAT) };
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
