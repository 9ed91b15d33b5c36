import { EMBEDDED, applyEmbedded, children, descend, splitUuid } from "../shared/hierarchy";
import { applyChanges, deepClone, notImplemented } from "../shared/objects";
import { LEVELS, isGM, mayModify, type Subject } from "../shared/permissions";
import type { Boot, Pack, Source, Write, Written } from "../shared/protocol";
import { needsGM, sanitizeFields } from "./declared-fields";
import { withIds, type Store } from "./store";

const CORE_TYPES: Record<string, string[] | undefined> = {
  Folder: ["Actor", "Item", "JournalEntry"],
  JournalEntryPage: ["text", "image"],
  Macro: ["script", "chat"],
};
const OWNABLE = ["Actor", "Item", "JournalEntry", "Macro", "Scene"];

/** Checks and applies writes. Like Foundry's server, it runs none of the system's code. */
export class World {
  constructor(
    readonly store: Store,
    readonly packs: Pack[],
    readonly release: Omit<Boot, "userId">,
  ) {}

  get users(): Source[] {
    return this.store.collections.User;
  }

  findActor = (id: unknown): Source | undefined => this.store.collections.Actor.find(({ _id }) => _id === id);

  /** Applies all of a write, or throws and applies none of it. */
  write(user: Source, write: Write, { raw = false } = {}): Written {
    const { action, type } = write;
    if (!["create", "update", "delete"].includes(action)) notImplemented(`The action "${action}"`);
    const { root, rootType, parent, siblings } = this.#locate(user, write);
    const seen = new Set<string>();
    for (const entry of write.data) {
      if (action === "create") withIds(type, entry);
      const stored = siblings.find(({ _id }) => _id === entry._id);
      if (action === "create" && (stored || seen.has(entry._id))) {
        throw new Error(`The _id [${entry._id}] already exists within the ${type} collection.`);
      }
      if (action !== "create" && !stored) throw new Error(`${type} "${entry._id}" does not exist!`);
      seen.add(entry._id);
      const subject = { type, source: stored ?? entry, parent, findActor: this.findActor };
      const changes = action === "update" ? entry : {};
      const subtype = entry.type ?? stored?.type;
      if (
        !mayModify(user, action, subject, changes) ||
        (!isGM(user) && needsGM(this.release, write, entry, subject.source.type))
      ) {
        throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${entry._id}]`);
      }
      if (action !== "delete") this.#checkSubtype(type, entry);
      if (!raw) sanitizeFields(this.release.manifest, type, entry, subtype);
    }

    for (const entry of write.data) this.#stamp(user, write, entry);
    if (root) applyEmbedded(root, write, this.findActor);
    else for (const entry of write.data) applyTo(siblings, action, entry);
    this.store.touch(write.pack ? "Compendium" : rootType);
    return { ...write, userId: user._id };
  }

  lock(user: Source, id: string, locked: boolean): void {
    const pack = this.#pack(id);
    if (!isGM(user)) throw new Error(`User ${user.name} lacks permission to configure the compendium ${id}`);
    if (pack.packageName !== "world") notImplemented("Unlocking a system's compendium");
    pack.locked = locked;
    this.store.touch("Compendium");
  }

  #pack(id: string): Pack {
    const pack = this.packs.find(({ packageName, name }) => `${packageName}.${name}` === id);
    if (!pack) throw new Error(`The compendium ${id} does not exist!`);
    return pack;
  }

  #locate(user: Source, write: Write) {
    const steps = write.parent ? splitUuid(write.parent).steps : [];
    const rootType = steps[0]?.type ?? write.type;
    const pack = write.pack ? this.#pack(write.pack) : null;
    if (pack?.locked) throw new Error(`The compendium ${write.pack} is locked.`);
    if (pack && !isGM(user)) throw new Error(`User ${user.name} lacks permission to edit the compendium ${write.pack}`);
    if (pack && pack.type !== rootType) throw new Error(`The compendium ${write.pack} holds no ${rootType}.`);
    const top = pack?.documents ?? this.store.collections[rootType] ?? notImplemented(`A top-level ${rootType}`);
    if (!steps.length) return { root: null, rootType, parent: null, siblings: top };

    const root = top.find(({ _id }) => _id === steps[0].id);
    if (!root) throw new Error(`${rootType} "${steps[0].id}" does not exist!`);
    const chain = descend(root, steps, this.findActor);
    let parent: Subject | null = null;
    for (const [i, source] of chain.entries())
      parent = { type: steps[i].type, source, parent, findActor: this.findActor };
    const { type, source } = parent as Subject;

    if (type === "Token" && write.type === "Actor" && write.action === "update") {
      const siblings = descend(root, [...steps, { type: "Actor", id: String(source.actorId) }], this.findActor).slice(
        -1,
      );
      return { root, rootType, parent, siblings };
    }
    const field = EMBEDDED[type]?.[write.type] ?? notImplemented(`A ${write.type} inside a ${type}`);
    return { root, rootType, parent, siblings: children(source, field) };
  }

  #checkSubtype(type: string, entry: Source): void {
    if (entry.type === undefined) return;
    const declared = Object.keys(this.release.manifest.documentTypes?.[type] ?? {});
    if (![...(CORE_TYPES[type] ?? ["base"]), ...declared].includes(String(entry.type))) {
      throw new Error(`"${entry.type}" is not a valid type for the ${type} Document class`);
    }
  }

  #stamp(user: Source, { action, type, parent }: Write, entry: Source): void {
    if (action === "delete") return;
    const { version, manifest } = this.release;
    const _stats = { modifiedTime: Date.now(), lastModifiedBy: user._id };
    if (action === "create") {
      const versions = { coreVersion: version, systemId: manifest.id, systemVersion: manifest.version };
      Object.assign(_stats, versions, { createdTime: _stats.modifiedTime });
      if (!parent && OWNABLE.includes(type)) applyChanges(entry, { ownership: { [user._id]: LEVELS.OWNER } });
    }
    applyChanges(entry, { _stats });
  }
}

function applyTo(siblings: Source[], action: string, entry: Source): void {
  const index = siblings.findIndex(({ _id }) => _id === entry._id);
  if (action === "create") siblings.push(deepClone(entry));
  else if (action === "update") applyChanges(siblings[index], entry);
  else if (index >= 0) siblings.splice(index, 1);
}
