import { actorAt, createItem, extrasOf } from "../../platform/documents";
import { isGM } from "../../platform/system";
import { Refusal, t } from "../../platform/text";
import type { Card } from "../card/card";
import { isKnown, nameOf, slug, type Who } from "../who";
import { digest, threadOf } from "./digest";
import { Ledger, systemOf } from "./ledger";
import { type Amounts, type Entry, type Receipt, signature } from "./receipt";

/** Something that a card does to an actor. Whoever owns that actor gets the button. */
export interface Effect extends Entry {
  /** Unique on its card, and without dots. */
  key: string;
  on: Who;
  /** A price, which tells nothing of the result. The roller's own is paid with the click that incurs it. */
  cost?: boolean;
  /** Something else of the roller's own that needs no second click. */
  auto?: boolean;
  /** The source of an Item to grant. It takes the card's id, and is its own receipt until it is deleted. */
  item?: object;
  /** The UUID of an Item whose Active Effects and flags the granted one takes, if it is still there. */
  original?: string;
  gmOnly?: boolean;
  /** Why it cannot be applied as it is, if it cannot. */
  unfit?: string;
  /** Why it can no longer be undone, if it cannot. */
  final?: string;
}

/** An effect as its button stands. A `stale` one was applied before the card changed, and may be `withdrawn` since. */
export interface Line extends Effect {
  state: "open" | "applied" | "stale" | "withdrawn";
  receipt?: Receipt;
}

/** Duplicate answers share their receipts, since the key holds the request and not the answer. */
const prefixOf = ({ facts, id }: Card) => `${facts.request || id}-${slug(facts.actor?.uuid)}-`;

export const receiptOf = (card: Card, key: string, on: Who): Receipt | undefined =>
  systemOf(Ledger, on.uuid)?.receipts[prefixOf(card) + key];

/** A card's effects, as far as this user may know them. */
function effectsOf(card: Card): Effect[] {
  if (card.broken || card.standing !== "counts") return [];
  const open = card.visible && !card.veiled;
  return (card.kind.effects?.(card) ?? []).filter(({ on, cost }) => on.uuid && isKnown(on) && (open || cost));
}

function lineOf(card: Card, effect: Effect): Line {
  if (effect.item && actorAt(effect.on.uuid)?.items.has(card.id)) return { ...effect, state: "applied" };
  const receipt = receiptOf(card, effect.key, effect.on);
  return { ...effect, receipt, state: !receipt ? "open" : receipt.asked === signature(effect) ? "applied" : "stale" };
}

/** Everyone that a card has touched, or could. */
export function involved(card: Card): Who[] {
  const others = card.broken
    ? []
    : [...(card.kind.involves?.(card.facts) ?? []), ...effectsOf(card).map(({ on }) => on)];
  const all = [card.facts.actor, card.request?.facts.actor, ...(card.facts.asks?.targets ?? []), ...others];
  return [...new Map(all.flatMap((subject) => (subject?.uuid ? [[subject.uuid, subject]] : []))).values()];
}

export function linesOf(card: Card): Line[] {
  const lines = effectsOf(card).map((effect) => lineOf(card, effect));
  if (!card.visible || card.veiled || !["counts", "late"].includes(card.standing)) return lines;
  const prefix = prefixOf(card);
  // A deleted challenge takes the verdict with it, which is no reason to undo what was applied.
  const state = card.facts.request && !card.request && card.kind.contested?.(card.facts) ? "applied" : "withdrawn";
  for (const on of involved(card).filter(isKnown)) {
    const isListed = (key: string) => lines.some((line) => line.key === key && line.on.uuid === on.uuid);
    const receipts = systemOf(Ledger, on.uuid)?.receipts ?? {};
    // An unlinked token shows its actor's receipts too, but they are not its own to undo.
    const inherited = systemOf(Ledger, actorAt(on.uuid)?.token?.baseActor ?? undefined)?.receipts ?? {};
    for (const path of digest(receipts).keysByThread.get(threadOf(prefix)) ?? []) {
      const [key, receipt] = [path.slice(prefix.length), receipts[path]];
      if (receipt && path.startsWith(prefix) && !isListed(key) && !inherited[path]) {
        lines.push({ key, on, label: receipt.label, receipt, state });
      }
    }
    const granted = on.uuid === card.facts.actor?.uuid && actorAt(on.uuid)?.items.get(card.id);
    if (granted && !lines.some((line) => line.item)) {
      lines.push({ key: "item", on, label: granted.name, item: {}, state });
    }
  }
  return lines;
}

/** Why this user cannot touch an effect, if they cannot. */
export function barred({ on, gmOnly }: Pick<Effect, "on" | "gmOnly">, card?: Card): string | undefined {
  const actor = actorAt(on.uuid);
  const name = nameOf(on);
  if (!actor) return t("why.gone", { name });
  if (actor.isOwner && (isGM() || !gmOnly)) return undefined;
  return (card?.reaches(on) ?? actor.hasPlayerOwner) && !gmOnly ? t("why.owner", { name }) : t("why.gm");
}

/** Why a price cannot be paid, if it cannot. With `key`, what that receipt already took is counted back in. */
export function unaffordable(on: Who, changes: Amounts | undefined, key = ""): string | undefined {
  const ledger = systemOf(Ledger, on.uuid);
  if (!ledger) return t("why.gone", { name: nameOf(on) });
  return ledger.affords(changes, ledger.receiptsWithout(key)) ? undefined : t("why.afford", { name: nameOf(on) });
}

export const cannotApply = (card: Card, line: Line): string | undefined =>
  barred(line, card) ??
  line.unfit ??
  (line.cost ? unaffordable(line.on, line.changes, prefixOf(card) + line.key) : undefined);

/** Applies or undoes the effect that a button names. Doing either twice changes nothing. */
export async function setApplied(card: Card, { key, uuid }: DOMStringMap, applied: boolean): Promise<unknown> {
  const line = linesOf(card).find((candidate) => candidate.key === key && candidate.on.uuid === uuid);
  if (!line || (applied ? ["applied", "withdrawn"].includes(line.state) : line.state === "open")) return;
  const why = applied ? cannotApply(card, line) : (barred(line, card) ?? line.final);
  const ledger = systemOf(Ledger, line.on.uuid);
  if (why || !ledger) throw new Refusal("say", { text: why ?? t("why.gone", { name: nameOf(line.on) }) });
  if (line.item && applied) {
    return createItem(ledger.parent, { ...(await extrasOf(line.original)), ...line.item, _id: card.id });
  }
  const granted = line.item && ledger.parent.items.get(card.id);
  const options: object = { undone: true };
  if (granted) return granted.delete(options);
  return ledger.save(ledger.recording({ [prefixOf(card) + line.key]: applied ? line : undefined }));
}

/** Gives a granted Item a receipt once it is deleted, so that its card does not offer a healed wound again. */
export async function keepGranted(card: Card, actor: Actor): Promise<void> {
  const ledger = systemOf(Ledger, actor);
  // Whoever deletes it may not be able to see the card.
  const effects = card.broken ? [] : (card.kind.effects?.(card) ?? []);
  const effect = effects.find(({ item, on }) => item && on.uuid === actor.uuid);
  if (effect) await ledger?.save(ledger.recording({ [prefixOf(card) + effect.key]: effect }));
}

/** The roller's effects that need no click of their own. A gain would give a blind roll away. */
export const ownEffects = (card: Card): Effect[] =>
  effectsOf(card).filter(
    ({ on, cost, auto }) => (cost || (auto && !card.message.blind)) && on.uuid === card.facts.actor?.uuid,
  );

/** Brings the roller's own receipts in step with a change to the card, in one write. Any left out show "Pay". */
export async function settle(card: Card, before: Effect[] = []): Promise<void> {
  const ledger = systemOf(Ledger, card.actor);
  if (!ledger?.parent.isOwner) return;
  const prefix = prefixOf(card);
  const now = ownEffects(card);
  const entries: Record<string, Entry | undefined> = {};
  for (const { key } of before) if (!now.some((effect) => effect.key === key)) entries[prefix + key] = undefined;
  for (const effect of now) {
    const line = lineOf(card, effect);
    const unchanged = before.some((old) => old.key === effect.key && signature(old) === signature(effect));
    if (!unchanged && line.state !== "applied" && !cannotApply(card, line)) entries[prefix + effect.key] = effect;
  }
  await ledger.save(ledger.recording(entries));
}
