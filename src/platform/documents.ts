/** Changes by dotted path. `undefined` removes the key. */
export type Changes = Record<string, unknown>;

interface Writable {
  update(changes: object): Promise<unknown>;
}

function removal(path: string): [string, unknown] {
  return game.release.generation >= 14 ? [path, _del] : [path.replace(/[^.]+$/, "-=$&"), null];
}

/** One document write. */
export async function write(document: Writable, changes: Changes, prefix = "system."): Promise<void> {
  const entries = Object.entries(changes).map(([path, value]) =>
    value === undefined ? removal(prefix + path) : [prefix + path, value],
  );
  if (entries.length) await document.update(Object.fromEntries(entries));
}

/** The world or token actor with this UUID, if it is still there. */
export function actorAt(uuid: string | undefined): Actor | undefined {
  if (!uuid) return undefined;
  try {
    const found: unknown = fromUuidSync(uuid);
    return found instanceof Actor ? found : undefined;
  } catch {
    // The UUID of a token's own actor throws once that token is linked.
    return undefined;
  }
}

export const messageAt = (id: string): ChatMessage | undefined => game.messages.get(id);

/** The tokens of the scene in view and of the running combat. Neither needs a canvas. */
export function tokensInPlay(): TokenDocument[] {
  const fighting = game.combat?.combatants.contents.flatMap((combatant) => combatant.token ?? []) ?? [];
  return [...new Set([...(game.scenes.current?.tokens.contents ?? []), ...fighting])];
}

export const targetedActors = (): Actor[] => [...game.user.targets].flatMap((token) => token.actor ?? []);

/** Keeps the `_id`, if there is one. */
export function createMessage({ _id, ...data }: Changes): Promise<ChatMessage | undefined> {
  const source: object = _id ? { _id, ...data } : data;
  return ChatMessage.implementation.create(source, { keepId: !!_id });
}

/** Keeps the `_id`, if the data has one. */
export async function createItem(actor: Actor, data: object): Promise<Item | undefined> {
  return Item.implementation.create({ name: "", type: "base", ...data }, { parent: actor, keepId: "_id" in data });
}

/** An Item's Active Effects, and the flags that modules keep on it. Nothing, if it is gone. */
export async function extrasOf(uuid: string | undefined): Promise<object> {
  const item: unknown = uuid && (await fromUuid(uuid));
  if (!(item instanceof Item)) return {};
  const { effects, flags } = item.toObject();
  return { effects, flags };
}

export const createActor = (data: object): Promise<Actor | undefined> =>
  Actor.implementation.create({ name: "", type: "base", ...data });

/** v14 moved an Active Effect's changes under `system`. */
export function effectChanges(effect: ActiveEffect): { key?: string }[] {
  const changes = foundry.utils.getProperty(effect, game.release.generation >= 14 ? "system.changes" : "changes");
  return Array.isArray(changes) ? changes : [];
}
