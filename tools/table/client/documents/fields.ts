import { isPlain, randomID } from "../../shared/objects";
import { CONFIG, game, type Data } from "../core/state";
import { DataField } from "../data/field";
import type { DataModel } from "../data/model";
import { SchemaField, type Schema } from "../data/nested-fields";
import { DocumentIdField, FilePathField, NumberField, ObjectField, StringField } from "../data/simple-fields";
import type { Document } from "./document";

export class TypeDataField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  modelFor(source?: Data): typeof DataModel | undefined {
    return CONFIG[this.documentName].dataModels[String(source?.type)];
  }

  _cleanType(value: unknown, { source }: { source?: Data }): unknown {
    return this.modelFor(source)?.cleanData(value as Data) ?? value;
  }

  _validateType(value: unknown, { source }: { source?: Data }): void {
    const model = this.modelFor(source);
    model?.schema._validateType(value, {});
    model?.validateJoint(value as Data);
  }

  initialize(value: unknown, parent: DataModel): unknown {
    const model = this.modelFor(parent._source);
    return model ? new model(value as Data, { parent, adopted: true }) : super.initialize(value, parent);
  }

  migrateSource(source: Data, value: unknown): void {
    if (isPlain(value)) this.modelFor(source)?.migrateDataSafe(value);
  }
}

/** Children clean and validate themselves, so that an invalid one does not take its parent with it. */
export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: [] });
  }

  _cast(value: unknown): unknown {
    const entries = Array.isArray(value) || value instanceof Map ? [...value.values()] : [];
    return entries.map((entry) => {
      const source: Data = isPlain(entry) ? entry : entry.toObject();
      source._id ??= randomID();
      return source;
    });
  }

  initialize(value: unknown, parent: DataModel | null): unknown {
    const collection = (parent as Document).getEmbeddedCollection(this.documentName);
    collection.sync(value as Data[]);
    return collection;
  }
}

export const text = (initial = "") => new StringField({ required: true, initial });
export const name = () => new StringField({ required: true, blank: false });
export const image = (initial: unknown) => new FilePathField({ categories: ["IMAGE"], initial });
export const integer = (initial: unknown = 0) => new NumberField({ required: true, integer: true, initial });
export const optionalText = () => new StringField({ required: true, nullable: true, blank: false, initial: null });

export function common(): Schema {
  const stats = ["coreVersion", "systemId", "systemVersion", "lastModifiedBy", "compendiumSource", "duplicateSource"];
  const _stats = new SchemaField({
    ...Object.fromEntries(stats.map((key) => [key, optionalText()])),
    createdTime: integer(null),
    modifiedTime: integer(null),
    exportSource: new ObjectField({ nullable: true }),
  });
  return { _id: new DocumentIdField(), flags: new ObjectField(), _stats };
}

/** The fields of a document that a directory lists. */
export function listed(): Schema {
  const ownership = new ObjectField({ initial: { default: 0 } });
  return { ...common(), name: name(), folder: new DocumentIdField(), sort: integer(), ownership };
}

export function typed(documentName: string, initial?: string): Schema {
  const choices = () => game.documentTypes[documentName];
  return { type: new StringField({ required: true, choices, initial }), system: new TypeDataField(documentName) };
}
