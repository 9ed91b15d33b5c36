// What a manifest's `documentTypes` asks of the server.
import { EMBEDDED } from "../shared/hierarchy";
import { isPlain } from "../shared/objects";
import type { Boot, Data, Manifest, Write } from "../shared/protocol";
import { sanitize } from "../shared/sanitize";

type Place = [holder: Data, key: string];

/** Where a document, or an update, has values for a path. `*` matches any key. */
function placesOf(data: unknown, [step, ...rest]: string[]): Place[] {
  if (!isPlain(data) && !Array.isArray(data)) return [];
  const holder = data as Data;
  return Object.keys(holder)
    .filter((key) => step === "*" || key.replace(/^[-=]=/, "") === step)
    .flatMap((key): Place[] => (rest.length ? placesOf(holder[key], rest) : [[holder, key]]));
}

function placesIn(entry: Data, paths: string[] = []): Place[] {
  return paths.flatMap((path) => placesOf(entry, ["system", ...path.split(".")]));
}

export function sanitizeFields(manifest: Manifest, type: string, entry: Data, subtype: unknown): void {
  for (const [holder, key] of placesIn(entry, manifest.documentTypes?.[type]?.[String(subtype)]?.htmlFields)) {
    if (typeof holder[key] === "string") holder[key] = sanitize(holder[key]);
  }
  for (const [childType, field] of Object.entries(EMBEDDED[type] ?? {})) {
    for (const child of (entry[field] ?? []) as Data[]) sanitizeFields(manifest, childType, child, child.type);
  }
}

export function needsGM(
  release: Omit<Boot, "userId">,
  { action, type }: Write,
  entry: Data,
  subtype: unknown,
): boolean {
  const paths = release.manifest.documentTypes?.[type]?.[String(subtype)]?.gmOnlyFields ?? [];
  const places = placesIn(entry, paths);
  if (action !== "create") return places.length > 0;
  // A fault of v14: a player cannot create a type that has such a field at all.
  return release.generation >= 14 ? paths.length > 0 : places.some(([holder, key]) => holder[key]);
}
