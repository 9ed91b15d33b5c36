/** Saves a world in the present format, one document a write, so that it can be cut off anywhere and go on later. */
import { type Document, formatOf, mayWrite, overwriteDelta, stored, TOKEN_FORMAT, worldFormat } from "./format";
import { FORMAT } from "./list";
import { logBug, report } from "../errors";
import { SYSTEM } from "../system";
import { notify, t } from "../text";
import { migrated, saveMigrated, VersionedModel } from "../versioned-model";

interface Documents extends Iterable<Document> {
  invalidDocumentIds: Set<string>;
  getInvalid(id: string, options: object): unknown;
}

/** What a migration could not convert may also be invalid. */
const everyIn = (collection: Documents): Document[] => [
  ...collection,
  ...[...collection.invalidDocumentIds].map((id) => collection.getInvalid(id, {}) as Document),
];

const inWorld = (): Document[] => [game.actors, game.items, game.scenes, game.messages].flatMap(everyIn);

/** A document and those of its own that it holds. Lazy, since a token's actor is whole only once the token is saved. */
function* family(document: Document): Generator<Document> {
  yield document;
  if (document instanceof Actor) yield* everyIn(document.items);
  if (document instanceof Scene) for (const token of document.tokens) yield* family(token);
  if (document instanceof TokenDocument && !document.actorLink && formatOf(document) === FORMAT) {
    const own: { _id?: unknown }[] = Object(stored(document, "delta")).items ?? [];
    for (const { _id } of own) {
      const item = document.actor?.items.get(String(_id));
      if (item) yield item;
    }
  }
}

const isDue = (document: Document) => formatOf(document) < FORMAT || !!stored(document, "system.unsaved");

/** A token's changes to its actor's `system`, in the present format. */
function migratedDelta(token: TokenDocument): object {
  const own = stored(token, "delta.system") ?? {};
  const Model = Reflect.get(CONFIG.Actor.dataModels, token.baseActor?.type ?? "");
  return Model && Object.keys(own).length ? migrated(Model, { ...own }, formatOf(token)) : own;
}

async function save(document: Document): Promise<void> {
  if (document instanceof TokenDocument) {
    await overwriteDelta(document, migratedDelta(document));
  } else if (formatOf(document) === FORMAT) await saveMigrated(document);
}

/** Tokens that come inside a scene, from an import or a macro, have no creation of their own to be stamped in. */
function stampTokensOf(scene: Scene): void {
  if (!scene.tokens.some(isDue)) return;
  // Each goes whole, so that it does not matter whether the list is merged or replaced.
  const tokens = scene.tokens.map((token) => {
    const stamp = isDue(token) ? { delta: { system: migratedDelta(token) }, [TOKEN_FORMAT]: FORMAT } : {};
    return foundry.utils.mergeObject(token.toObject(), stamp);
  });
  scene.updateSource(Object({ tokens }), {});
}

/** Import Data over a scene is an update that replaces its tokens. */
async function saveImportedTokens(scene: Scene): Promise<void> {
  for (const document of family(scene)) if (isDue(document)) await save(document);
}

async function migrateWorld(): Promise<void> {
  const { format, unfinished, relock } = worldFormat.get();
  const isAnyDue = inWorld().some((root) => [...family(root)].some(isDue));
  if (format === FORMAT && !unfinished && !isAnyDue) return;
  const packs = game.packs.filter(
    ({ metadata, documentName }) =>
      metadata.packageType === "world" && ["Actor", "Item", "Scene"].includes(documentName),
  );
  // A new world has nothing to bring up to date.
  if (!isAnyDue && !packs.length)
    return void (await worldFormat.set({ format: FORMAT, unfinished: false, relock: [] }));
  const bar = ui.notifications?.info(t("format.migrating"), { progress: true });
  const locked = packs.filter((pack) => pack.locked || relock.includes(pack.collection));
  await worldFormat.set({ format: FORMAT, unfinished: true, relock: locked.map((pack) => pack.collection) });
  for (const pack of locked) await pack.configure({ locked: false });
  for (const pack of packs) await pack.getDocuments();

  const roots = [...inWorld(), ...packs.flatMap(everyIn)];
  const left: string[] = [];
  for (const [index, root] of roots.entries()) {
    for (const document of family(root)) {
      if (isDue(document)) await save(document).catch(logBug);
      if (isDue(document)) left.push(`${document.name ?? ""} (${document.uuid})`);
    }
    bar?.update({ pct: index / roots.length });
  }

  for (const pack of locked) await pack.configure({ locked: true });
  await worldFormat.set({ format: FORMAT, unfinished: left.length > 0, relock: [] });
  bar?.update({ pct: 1 });
  if (left.length) warn(t("format.left", { n: left.length, names: left.slice(0, 10).join(", ") }));
}

const warn = (text: string) => notify(text, "warn", { permanent: true });

export function registerMigrations(): void {
  const isOurs = (document: Document) =>
    Reflect.get(document, "system") instanceof VersionedModel ||
    String(stored(document, "key")).startsWith(`${SYSTEM}.`);
  for (const name of ["Actor", "Item", "ChatMessage", "Setting"] as const) {
    Hooks.on(`preCreate${name}`, (document: Document) => !isOurs(document) || mayWrite(document));
    Hooks.on(`preDelete${name}`, (document: Document) => !isOurs(document) || mayWrite(document.parent));
  }
  Hooks.on("preUpdateSetting", (setting) => !isOurs(setting) || mayWrite(null));
  Hooks.on("preCreateToken", (token) => {
    const stamp: object = { [TOKEN_FORMAT]: stored(token, TOKEN_FORMAT) ?? FORMAT };
    token.updateSource(stamp);
  });
  Hooks.on("preCreateScene", stampTokensOf);
  Hooks.on("updateScene", (scene, changes, _options, userId) => {
    if ("tokens" in changes && userId === game.user.id) saveImportedTokens(scene).catch(report);
  });
  Hooks.once("ready", () => {
    if (worldFormat.get().format > FORMAT) warn(t("format.newer"));
    else if (game.user.isActiveGM) migrateWorld().catch(report);
  });
}
