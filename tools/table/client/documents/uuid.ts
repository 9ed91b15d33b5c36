import { EMBEDDED, splitUuid, type Step } from "../../shared/hierarchy";
import { CONFIG, game, type Data } from "../core/state";
import type { Document } from "./document";
import type { TokenDocument } from "./scene";

type Options = { strict?: boolean; invalid?: boolean };

function walk(root: Document | null | undefined, steps: Step[], { invalid }: Options): Document | null {
  let document = root;
  for (const { type, id } of steps.slice(1)) {
    if (document?.documentName === "Token" && type === "Actor") {
      const token = document as TokenDocument;
      if (token.actorLink) throw new Error(`The token ${token.uuid} is linked, so it has no actor of its own.`);
      document = token.actorId === id ? token.actor : null;
    } else if (document && EMBEDDED[document.documentName]?.[type]) {
      document = document.getEmbeddedCollection(type).get(id, { invalid });
    } else return null;
  }
  return document ?? null;
}

export function fromUuidSync(uuid: unknown, options: Options = {}): Document | Data | null {
  if (typeof uuid !== "string") return null;
  const { pack, steps } = splitUuid(uuid);
  if (!steps.length) return null;
  if (!pack)
    return walk(CONFIG[steps[0].type]?.collection?.get(steps[0].id, { invalid: options.invalid }), steps, options);
  if (steps.length > 1) {
    if (options.strict === false) return null;
    throw new Error(`fromUuidSync cannot resolve ${uuid}, which is embedded in a compendium's document.`);
  }
  const compendium = game.packs.get(pack);
  return compendium?.get(steps[0].id) ?? compendium?.index.get(steps[0].id) ?? null;
}

export async function fromUuid(uuid: unknown, options: Options = {}): Promise<Document | null> {
  if (typeof uuid !== "string") return null;
  const { pack, steps } = splitUuid(uuid);
  if (!pack) return fromUuidSync(uuid, options) as Document | null;
  return steps.length ? walk(await game.packs.get(pack)?.getDocument(steps[0].id), steps, options) : null;
}

/** The document at a UUID, building it from its compendium if need be. */
export function resolve(uuid: string): Document | null {
  const { pack, steps } = splitUuid(uuid);
  const collection = pack ? game.packs.get(pack) : CONFIG[steps[0].type].collection;
  const source = collection?.sources.get(steps[0].id);
  const root = collection?.get(steps[0].id, { invalid: true }) ?? (source && collection?.load(source));
  return walk(root, steps, { invalid: true });
}
