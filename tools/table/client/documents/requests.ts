import { EMBEDDED } from "../../shared/hierarchy";
import { expandObject, randomID } from "../../shared/objects";
import type { Action, Source } from "../../shared/protocol";
import { connection } from "../core/connection";
import { Hooks } from "../core/hooks";
import { CONFIG, game, type Data } from "../core/state";
import { DataModel } from "../data/model";
import type { DocumentCollection } from "./collections";
import type { Document } from "./document";
import type { TokenDocument } from "./scene";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

export function collectionOf(type: string, { parent, pack }: Operation): DocumentCollection {
  const collection = parent?.getEmbeddedCollection(type) ?? (pack ? game.packs.get(pack) : CONFIG[type].collection);
  if (!collection)
    throw new Error(`A ${type} has nowhere to be stored: it needs a parent, or a compendium that exists.`);
  return collection;
}

export function findTarget(type: string, id: unknown, operation: Operation): Document | undefined {
  if (type === "Actor" && operation.parent) return (operation.parent as TokenDocument).actor ?? undefined;
  const collection = collectionOf(type, operation);
  const source = collection.sources.get(String(id));
  return collection.get(id, { invalid: true }) ?? (source && collection.load(source));
}

function target(type: string, id: unknown, operation: Operation): Document {
  const document = findTarget(type, id, operation);
  if (!document) throw new Error(`${type} "${String(id)}" does not exist!`);
  return document;
}

async function send(action: Action, type: string, data: Data[], operation: Operation): Promise<Document[]> {
  if (!data.length) return [];
  const { parent, pack, ...options } = operation;
  const write = { action, type, parent: parent?.uuid ?? null, pack: parent?.pack ?? pack ?? null, options };
  return (await connection.request({ kind: "write", write: { ...write, data: data as Source[] } })) as Document[];
}

/** Invalid data is reported and left out: the call goes on, and resolves without that document. */
function checked<T>(location: string, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    Hooks.onError(location, error, { notify: "error" });
    return undefined;
  }
}

function renewChildIds(type: string, source: Data): void {
  for (const [child, field] of Object.entries(EMBEDDED[type] ?? {})) {
    for (const entry of (source[field] ?? []) as Data[])
      renewChildIds(child, Object.assign(entry, { _id: randomID() }));
  }
}

export async function requestCreate(
  type: string,
  entries: (Data | DataModel)[],
  options: Operation,
): Promise<Document[]> {
  const operation: Operation = { render: true, renderSheet: false, ...options };
  const sources: Data[] = [];
  for (const entry of entries) {
    const data = entry instanceof DataModel ? entry.toObject() : expandObject(entry);
    if (!operation.keepId) delete data._id;
    if (operation.keepEmbeddedIds === false) renewChildIds(type, data);
    const document = checked(`creating a ${type}`, () => {
      const draft = new CONFIG[type].documentClass(data, { parent: operation.parent, pack: operation.pack });
      const broken = Object.values(draft.collections).find(({ invalidDocumentIds }) => invalidDocumentIds.size);
      if (broken) throw new Error(`The ${type} holds an invalid ${broken.documentName}.`);
      return draft;
    });
    if (!document || (await document._preCreate(data, operation, game.user)) === false) continue;
    if (!operation.noHook && !Hooks.call(`preCreate${type}`, document, data, operation, game.userId)) continue;
    sources.push(document.toObject());
  }
  return send("create", type, sources, operation);
}

export async function requestUpdate(type: string, updates: Data[], options: Operation): Promise<Document[]> {
  const operation: Operation = { diff: true, recursive: true, render: true, ...options };
  const differences: Data[] = [];
  for (const update of updates) {
    if (!update._id) throw new Error(`Every update of a ${type} must have an _id.`);
    const document = target(type, update._id, operation);
    // A migration sees only this fragment, and needs the type to find the model.
    const changes: Data = document._model.migrateDataSafe({ type: document._source.type, ...expandObject(update) });
    if (!("type" in update)) delete changes.type;
    if ((await document._preUpdate(changes, operation, game.user)) === false) continue;
    if (!operation.noHook && !Hooks.call(`preUpdate${type}`, document, changes, operation, game.userId)) continue;
    const difference = checked(`updating a ${type}`, () => document._tryChanges(changes, operation).changes) ?? {};
    if (Object.keys(difference).some((key) => key !== "_id")) differences.push({ ...difference, _id: document.id });
  }
  return send("update", type, differences, operation);
}

export async function requestDelete(type: string, ids: string[], options: Operation): Promise<Document[]> {
  const operation: Operation = { render: true, ...options };
  const doomed: Data[] = [];
  for (const id of operation.deleteAll ? [...collectionOf(type, operation).sources.keys()] : ids) {
    const document = target(type, id, operation);
    if ((await document._preDelete(operation, game.user)) === false) continue;
    if (operation.noHook || Hooks.call(`preDelete${type}`, document, operation, game.userId)) doomed.push({ _id: id });
  }
  return send("delete", type, doomed, operation);
}
