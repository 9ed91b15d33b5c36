import { applyChanges, deepClone, isPlain } from "./objects";
import type { Data, Source, Write } from "./protocol";

export const WORLD_TYPES = [
  "User",
  "Setting",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "ChatMessage",
];

/** Parent document name → child document name → the field that holds the children. */
export const EMBEDDED: Record<string, Record<string, string> | undefined> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
};

export interface Step {
  type: string;
  id: string;
}

export type FindActor = (id: unknown) => Data | undefined;

export function splitUuid(uuid: string): { pack: string | null; steps: Step[] } {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const steps: Step[] = [];
  for (let i = 0; i < parts.length; i += 2) steps.push({ type: parts[i], id: parts[i + 1] });
  return { pack, steps };
}

export function children(parent: Data, field: string): Source[] {
  return (parent[field] ??= []) as Source[];
}

/** An unlinked token's actor: its base actor, overlaid with the token's delta. */
export function syntheticSource(base: Data, delta: unknown): Source {
  const { items, effects, ...overlay } = isPlain(delta) ? delta : {};
  const actor = deepClone(base) as Source;
  applyChanges(actor, Object.fromEntries(Object.entries(overlay).filter(([key, v]) => key !== "_id" && v !== null)));
  for (const [field, own] of Object.entries({ items, effects })) {
    const merged = new Map(children(actor, field).map((child) => [child._id, child]));
    for (const child of deepClone((own ?? []) as Source[])) merged.set(child._id, child);
    actor[field] = [...merged.values()].filter((child) => !child._tombstone);
  }
  return actor;
}

/** Follows a UUID's steps down from its first document, giving each document on the way. */
export function descend(root: Source, steps: Step[], findActor: FindActor): Source[] {
  const chain = [root];
  steps.slice(1).forEach(({ type, id }, i) => {
    const parent = chain[i];
    const field = EMBEDDED[steps[i].type]?.[type];
    const base = type === "Actor" && !parent.actorLink && parent.actorId === id && findActor(id);
    const child = base
      ? syntheticSource(base, parent.delta)
      : field && children(parent, field).find((c) => c._id === id);
    if (!child) throw new Error(`${type} "${id}" does not exist!`);
    chain.push(child);
  });
  return chain;
}

/** Applies a write below a top-level document. The server and every page run this, so they agree. */
export function applyEmbedded(root: Source, write: Write, findActor: FindActor): void {
  const { steps } = splitUuid(write.parent ?? "");
  const chain = descend(root, steps, findActor);
  const parent = chain[chain.length - 1];
  if (write.type === "Actor") {
    for (const { _id, _stats, ...changes } of write.data) applyChanges(parent, { delta: changes });
    return;
  }

  const field = EMBEDDED[steps[steps.length - 1].type]?.[write.type] as string;
  for (const entry of write.data) {
    const siblings = children(parent, field);
    if (write.action === "create") siblings.push(deepClone(entry));
    else if (write.action === "delete") parent[field] = siblings.filter(({ _id }) => _id !== entry._id);
    else applyChanges(siblings.find(({ _id }) => _id === entry._id) as Source, entry);
  }

  const at = steps.findIndex(({ type }, i) => type === "Actor" && i > 0);
  if (at < 0) return;
  const direct = at === steps.length - 1;
  const ids = direct ? write.data.map(({ _id }) => _id) : [steps[at + 1].id];
  keepInDelta(chain[at - 1], chain[at], direct ? field : "items", ids);
}

/** A child that a token has changed is copied whole into its delta, and a deleted one leaves a marker. */
function keepInDelta(token: Source, actor: Source, field: string, ids: string[]): void {
  const delta = (token.delta ??= {}) as Data;
  const kept = new Map(children(delta, field).map((child) => [child._id, child]));
  for (const id of ids)
    kept.set(id, children(actor, field).find(({ _id }) => _id === id) ?? { _id: id, _tombstone: true });
  delta[field] = [...kept.values()];
}
