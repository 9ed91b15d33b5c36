import { EMBEDDED, applyEmbedded, splitUuid } from "../../shared/hierarchy";
import { applyChanges, deepClone } from "../../shared/objects";
import type { Source, WorldEvent, Written } from "../../shared/protocol";
import { Hooks, guarded } from "../core/hooks";
import { CONFIG, game, ui, type Data } from "../core/state";
import { decode } from "../data/changes";
import type { Document } from "./document";
import { collectionOf, findTarget, type Operation } from "./requests";
import { resolve } from "./uuid";

export function handleEvent(event: WorldEvent): unknown {
  if (event.kind === "written") return handleWrite(event.write);
  if (event.kind === "presence") return setPresence(event.active);
  const pack = game.packs.get(event.pack);
  if (pack) pack.locked = event.locked;
  return pack?.render();
}

export function setPresence(active: string[]): void {
  for (const user of game.users.contents) {
    if (user.active === active.includes(user.id)) continue;
    user.active = !user.active;
    if (game.ready) Hooks.callAll("userConnected", user, user.active);
  }
  void ui.players?.render();
}

function store(write: Written): void {
  const [first] = write.parent ? splitUuid(write.parent).steps : [];
  const top = collectionOf(first?.type ?? write.type, { pack: write.pack });
  if (first) {
    const root = deepClone(top.sources.get(first.id)) as Source;
    applyEmbedded(root, write, (id) => game.actors.sources.get(String(id)));
    top.load(root);
  } else {
    for (const entry of write.data) {
      if (write.action === "delete") top.unload(entry._id);
      else top.load(applyChanges(deepClone(top.sources.get(entry._id) ?? {}), entry));
    }
  }
  if (top === CONFIG.Actor.collection) {
    const ids = first ? [first.id] : write.data.map(({ _id }) => _id);
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    for (const token of tokens) if (ids.includes(token.actorId ?? "")) token._onUpdateBaseActor();
  }
}

/** Applies a write that the server accepted, then tells the documents, the hooks and the windows. */
function handleWrite(write: Written): Document[] {
  const { action, type, userId } = write;
  const parent = write.parent ? resolve(write.parent) : null;
  const options: Operation = { ...write.options, parent, pack: write.pack };
  const find = () => write.data.map(({ _id }) => findTarget(type, _id, options));
  const before = action === "delete" ? find() : [];
  // A batch leaves a world collection one document at a time, each with its hook.
  const isOneByOne = action === "delete" && !parent;
  if (!isOneByOne) store(write);
  const found = action === "delete" ? before : find().map((document) => (document?.invalid ? undefined : document));

  const documents = found.filter((document) => document !== undefined);
  const payloads = write.data.filter((_, index) => found[index]).map(decode);
  documents.forEach((document, index) => {
    const data: Data = payloads[index];
    if (isOneByOne) store({ ...write, data: [{ _id: document.id }] });
    guarded(`${type} ${action}`, () => {
      if (action === "create") document._onCreate(data, options, userId);
      else if (action === "update") document._onUpdate(data, options, userId);
      else document._onDelete(options, userId);
    });
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [data] : []), options, userId);
  });

  if (isOneByOne) store(write);
  if (action === "delete")
    void CONFIG[type].documentClass._onDeleteOperation(documents, options, game.users.get(userId));

  const field = parent && EMBEDDED[parent.documentName]?.[type];
  const method = (
    {
      create: "_onCreateDescendantDocuments",
      update: "_onUpdateDescendantDocuments",
      delete: "_onDeleteDescendantDocuments",
    } as const
  )[action];
  const details = action === "delete" ? documents.map(({ id }) => id) : payloads;
  for (let ancestor = parent; ancestor && field; ancestor = ancestor.parent) {
    guarded(method, ancestor[method].bind(ancestor, parent, field, documents, details, options, userId));
  }

  if (options.render !== false) {
    const rootType = write.parent ? splitUuid(write.parent).steps[0].type : type;
    collectionOf(rootType, { pack: write.pack }).render();
  }
  return documents;
}
