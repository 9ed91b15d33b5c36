import { Refusal } from "./errors";

/** Changes by dotted path. `undefined` removes the key. */
export type Changes = Record<string, unknown>;

interface Updatable {
  update(changes: object): Promise<unknown>;
}

function removal(path: string): [string, unknown] {
  return game.release.generation >= 14 ? [path, _del] : [path.replace(/[^.]+$/, "-=$&"), null];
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

export const deleteMessage = (message: ChatMessage): Promise<void> => refusingIfGone(message, message.delete());

/** One document write, or none if there are no changes. */
export async function updateDocument(document: Updatable, changes: Changes): Promise<void> {
  const entries = Object.entries(changes).map(([path, value]) => (value === undefined ? removal(path) : [path, value]));
  if (entries.length) await refusingIfGone(document, document.update(Object.fromEntries(entries)));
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
export function documentAfter<Kind extends Actor | ChatMessage>(document: Kind, changes: object, { replacing = false } = {}): Kind {
  const next = Reflect.apply(document.clone, document, [{}, { keepId: true }]);
  next.updateSource(foundry.utils.deepClone(changes), { recursive: !replacing });
  return next;
}

export const messageAt = (id: string): ChatMessage | undefined => game.messages.get(id);

/** The running combats, active ones first, in an order that is the same for every user. */
export function startedCombats(): Combat[] {
  const started = game.combats.filter(({ started }) => started);
  return started.sort((a, b) => Number(b.active) - Number(a.active) || a.id.localeCompare(b.id, "en"));
}

/** The tokens of the scene in view and of any combat. Neither needs a canvas. */
export function tokensInPlay(): TokenDocument[] {
  const inScene = game.scenes.current?.tokens.contents ?? [];
  const inCombat = [game.combat, ...startedCombats()].flatMap(
    (combat) => combat?.combatants.contents.map(({ token }) => token) ?? [],
  );
  return [...new Set([...inScene, ...inCombat])].filter((token) => !!token);
}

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
  return Item.implementation.create({ name: "", type: "base", ...data }, { parent: actor, keepId: "_id" in data });
}

/** An Item's Active Effects, and the flags that modules keep on it. Nothing, if it is gone. */
export async function effectsAndFlagsOf(uuid: string | undefined): Promise<object> {
  const item = uuid && (await fromUuid(uuid));
  if (!(item instanceof Item)) return {};
  const { effects, flags } = item.toObject();
  return { effects, flags };
}

export const createEffect = (parent: Actor | Item, data: object): Promise<ActiveEffect | undefined> =>
  ActiveEffect.implementation.create({ name: "", ...data }, { parent });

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
