/** Which format the world and each document were saved in. What is in any but ours is never written to. */
import { removalsBetween } from "../documents";
import { flag, int, list, shape, text } from "../fields";
import { FORMAT } from "./list";
import { setting } from "../settings";
import { SYSTEM } from "../system";
import { notify, t } from "../text";

export type Document = foundry.abstract.Document.Any;

export const worldFormat = setting("format", () =>
  shape({
    /** The newest that anything was saved in. */
    format: int(1, 9999),
    /** Whether a migration was cut off, or left something behind. */
    unfinished: flag(),
    /** The compendia that a migration has unlocked. */
    relock: list(text()),
  }),
);

/** A token's changes to its actor are a fragment with no `format` of its own, so the token carries it. */
export const TOKEN_FORMAT = `flags.${SYSTEM}.format`;

export const stored = (document: Document, path: string): unknown => foundry.utils.getProperty(document._source, path);

/** A document that is none of ours counts as current. */
export function formatOf(document: Document): number {
  if (document instanceof TokenDocument) return Number(stored(document, TOKEN_FORMAT) ?? 1);
  return Number(stored(document, "system.format")) || FORMAT;
}

/** Tells the user if this document, or one that holds it, must be left as it is. */
export function mayWrite(document: Document | null): boolean {
  const format = document ? formatOf(document) : Math.max(FORMAT, worldFormat.get().format);
  if (format === FORMAT) return !document || mayWrite(document.parent);
  notify(t(format > FORMAT ? "format.newer" : "format.older"), "warn");
  return false;
}

/** v14's operator that replaces a value in an update. */
declare function _replace(value: unknown): unknown;

interface Writable {
  update(changes: object, options: object): Promise<unknown>;
}

const MIGRATING = { diff: false, migrating: true };

/** A migration's write. It replaces `system`, since a merge would leave the old keys in. */
export async function overwrite(document: Writable, system: object): Promise<void> {
  await document.update(
    game.release.generation >= 14 ? { system: _replace(system) } : { "==system": system },
    MIGRATING,
  );
}

/** The same for a token's changes to its actor. They are merged, and each key that has gone is deleted by its path. */
export async function overwriteDelta(token: Document & Writable, system: object): Promise<void> {
  const removals = removalsBetween(stored(token, "delta.system"), system, "delta.system");
  const changes = foundry.utils.flattenObject({ delta: { system } });
  await token.update({ ...changes, ...removals, [TOKEN_FORMAT]: FORMAT }, MIGRATING);
}
