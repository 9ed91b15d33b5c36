import { Refusal } from "./errors";
import { oncePerSnapshot } from "./snapshot";

/** Changes by dotted path. `undefined` removes the key. */
export type Changes = Record<string, unknown>;

interface Updatable {
  canUserModify(user: User, action: "update" | "delete"): boolean;
  update(changes: object): Promise<unknown>;
}

function removal(path: string): [string, unknown] {
  return game.release.generation >= 14 ? [path, _del] : [path.replace(/[^.]+$/, "-=$&"), null];
}

/** Asked before a write, so that what follows one never runs when the server would have turned it down. */
function requirePermission(document: Updatable, action: "update" | "delete" = "update"): void {
  if (!document.canUserModify(game.user, action)) throw new Refusal("error.notYours");
}

/** Someone may delete a message while a write to it is on its way. That is no bug. */
async function refusingIfGone(document: object, write: Promise<unknown>): Promise<void> {
  try {
    await write;
  } catch (error) {
    const isGone = document instanceof ChatMessage && !game.messages.has(document.id ?? "");
    throw isGone ? new Refusal("card.gone") : error;
  }
}

export async function deleteMessage(message: ChatMessage): Promise<void> {
  requirePermission(message, "delete");
  await refusingIfGone(message, message.delete());
}

/** One document write, or none if there are no changes. */
export async function updateDocument(document: Updatable, changes: Changes): Promise<void> {
  const entries = Object.entries(changes).map(([path, value]) => (value === undefined ? removal(path) : [path, value]));
  if (!entries.length) return;
  requirePermission(document);
  await refusingIfGone(document, document.update(Object.fromEntries(entries)));
}

/** As `updateDocument`, with paths under `system`. */
export function updateSystem(document: Updatable, changes: Changes): Promise<void> {
  const entries = Object.entries(changes).map(([path, value]) => [`system.${path}`, value]);
  return updateDocument(document, Object.fromEntries(entries));
}

/** A score under `system` as it is stored, before any Active Effect. */
export const storedScore = (document: Actor | Item, path: string): number =>
  Number(foundry.utils.getProperty(document._source, `system.${path}`) ?? 0);

/** The world or token actor with this UUID, if it is still there. */
export function actorAt(uuid: string | undefined): Actor | undefined {
  if (!uuid) return undefined;
  try {
    const found = fromUuidSync(uuid);
    return found instanceof Actor ? found : undefined;
  } catch {
    // The UUID of a token's own actor throws once that token is linked.
    return undefined;
  }
}

/** A document as an update would leave it. It stays in memory. */
export function documentAfter<Kind extends Actor | ChatMessage>(document: Kind, changes: object): Kind {
  const next = Reflect.apply(document.clone, document, [{}, { keepId: true }]);
  next.updateSource(foundry.utils.deepClone(changes));
  next.reset();
  return next;
}

/** An actor as it would be with these top-level fields in place of its own. It stays in memory. */
export function actorWith(actor: Actor, fields: object): Actor {
  const source = { ...actor.toObject(), ...foundry.utils.deepClone(fields) };
  return new Actor.implementation(Object(source), { parent: actor.parent });
}

const isRecord = (value: unknown): value is Changes => foundry.utils.getType(value) === "Object";

/** The paths that a merge of `after` would leave behind in `before`. */
function droppedPaths(before: unknown, after: unknown, path: string): string[] {
  if (!isRecord(before) || !isRecord(after)) return [];
  return Object.keys(before).flatMap((key) =>
    key in after ? droppedPaths(before[key], after[key], `${path}.${key}`) : [`${path}.${key}`],
  );
}

/** The changes that delete what `before` has and `after` lacks, under this path. */
export const removalsBetween = (before: unknown, after: unknown, path: string): object =>
  Object.fromEntries(droppedPaths(before, after, path).map(removal));

/** Gives an actor that is about to be created this `system`, and nothing of the one that it had. */
export function replaceSystem(actor: Actor, system: object): void {
  actor.updateSource(removalsBetween(actor._source.system, system, "system"));
  actor.updateSource(Object({ system }));
}

export const messageAt = (id: string): ChatMessage | undefined => game.messages.get(id);

/** The running combats, active ones first, in an order that is the same for every user. */
export function startedCombats(): Combat[] {
  const started = game.combats.filter(({ started }) => started);
  return started.sort((a, b) => Number(b.active) - Number(a.active) || a.id.localeCompare(b.id, "en"));
}

/** The tokens of the scene in view, or with no canvas the active one, and of any combat. */
export const tokensInPlay = oncePerSnapshot((): readonly TokenDocument[] => {
  const inScene = (game.scenes.current ?? game.scenes.active)?.tokens.contents ?? [];
  const inCombat = [game.combat, ...startedCombats()].flatMap(
    (combat) => combat?.combatants.contents.map(({ token }) => token) ?? [],
  );
  return [...new Set([...inScene, ...inCombat])].filter((token) => !!token);
});

export const targetedActors = (): Actor[] =>
  [...game.user.targets].map(({ actor }) => actor).filter((actor) => !!actor);

/** Keeps the `_id`, if there is one. */
export function createMessage({ _id, ...data }: Changes): Promise<ChatMessage | undefined> {
  const source: object = _id ? { _id, ...data } : data;
  return ChatMessage.implementation.create(source, { keepId: !!_id });
}

/** A message that stays in memory, with its data cleaned and its model built. */
export const unsavedMessage = (data: object): ChatMessage => new ChatMessage.implementation(data);

/** Keeps the `_id`, if the data has one. */
export async function createItem(actor: Actor, data: object): Promise<Item | undefined> {
  requirePermission(actor);
  return Item.implementation.create({ name: "", type: "base", ...data }, { parent: actor, keepId: "_id" in data });
}

/** An Item's Active Effects, and the flags that modules keep on it. Nothing, if it is gone. */
export async function effectsAndFlagsOf(uuid: string | undefined): Promise<object> {
  const item = uuid && (await fromUuid(uuid));
  if (!(item instanceof Item)) return {};
  const { effects, flags } = item.toObject();
  return { effects, flags };
}

export async function createEffect(parent: Actor | Item, data: object): Promise<ActiveEffect | undefined> {
  requirePermission(parent);
  return ActiveEffect.implementation.create({ name: "", ...data }, { parent });
}

/** With an `_id`, a second try after a lost connection finds the first, if that was saved after all. */
export async function createActor(data: Changes): Promise<Actor | undefined> {
  const created = game.actors.get(String(data._id));
  return created ?? Actor.implementation.create({ name: "", type: "base", ...data }, { keepId: !!data._id });
}

export function openSheet(
  document: Actor | Item | ActiveEffect | JournalEntry | undefined,
  options: object = {},
): unknown {
  const sheet = document?.sheet;
  return sheet instanceof foundry.applications.api.ApplicationV2 && sheet.render({ force: true, ...options });
}

/** The Items of these types that this user may see, in the world and in its compendia, by name. */
export async function itemsOnOffer(types: readonly string[]): Promise<Item[]> {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const packed: object[][] = await Promise.all(
    packs.flatMap((pack) => types.map((type) => pack.getDocuments(Object({ type })))),
  );
  return [...game.items.filter(({ visible, type }) => visible && types.includes(type)), ...packed.flat()]
    .filter((item) => item instanceof Item)
    .sort((a, b) => a.name.localeCompare(b.name));
}
