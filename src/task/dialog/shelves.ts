/** The Stats and Items that the roll dialog offers, and which of them it remembers. */
import { signed, t } from "../../platform/text";
import { TRAITS } from "../trait";
import { type Draft, type Given, pickedTraits } from "./plan";

/** The rows of chips. Where a row is `single`, picking a second replaces the first (T4). */
export function shelves(given: Given, draft: Draft) {
  const { scores = [], traits = [] } = given.character ?? {};
  const picked = pickedTraits(given, draft);
  const stats = scores.map(({ key, label, value }) => ({
    key,
    name: label,
    detail: signed(value),
    picked: draft.picks[key],
    free: true,
  }));
  const items = Object.entries(TRAITS).map(([type, { category }]) => ({
    title: t(`items.${type}.title`),
    single: category !== "other",
    chips: traits
      .filter((trait) => trait.type === type)
      .map((trait) => ({
        key: trait.id,
        name: trait.name,
        detail: trait.detail,
        picked: picked.includes(trait),
        // A Power costs a Chip, or else raises the difficulty.
        free: !trait.price && category !== "power",
      })),
  }));
  return [{ title: t("task.stats"), single: true, chips: stats }, ...items].filter(({ chips }) => chips.length);
}

/** The picks that cost nothing, and the kind of roll that they were for. */
export const habitOf = (given: Given, draft: Draft) => ({
  kind: (given.terms ?? draft).kind,
  keys: shelves(given, draft).flatMap(({ chips }) =>
    chips.flatMap(({ key, picked, free }) => (picked && free ? key : [])),
  ),
});

/** Ticks them again, around what was clicked. What picked a lock is no answer to a Gut Check. */
export function recall(given: Given, draft: Draft, { kind, keys }: ReturnType<typeof habitOf>): void {
  if (given.terms && given.terms.kind !== kind) return;
  for (const { single, chips } of shelves(given, draft)) {
    if (single && chips.some(({ picked }) => picked)) continue;
    for (const { key, free } of chips) if (free && keys.includes(key)) draft.picks[key] = true;
  }
}
