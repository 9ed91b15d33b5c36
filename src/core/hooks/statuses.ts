/**
 * Puts a character's statuses on it as Active Effects, where tokens, the tracker and modules look. The rules never read
 * those effects back, so one that is missing for a moment, or for a lost connection, changes nothing in play.
 */
import { createEffect } from "../../foundry/documents";
import { report } from "../../foundry/errors";
import { SYSTEM, TAB_ID } from "../../foundry/system";
import { inTurn } from "../applications/actions";
import { DOWN_STATUSES, type Status } from "../combat/statuses";
import { BaseActorModel, DERIVED_STATUS } from "../data/actor";

/** An option of each write: the tab that made it. A user's id does not tell two tabs apart. */
const WRITER = `${SYSTEM}Tab`;

/** Each actor's statuses after the last update that this tab saw. Only the update that changes them writes any. */
const lastSeen = new Map<string, string>();

const statusOf = (effect: ActiveEffect) => foundry.utils.getProperty(effect, DERIVED_STATUS);

const shownStatuses = (actor: Actor) => actor.effects.contents.map(statusOf).filter(Boolean);

async function effectDataFor(status: Status): Promise<object> {
  const effect = await ActiveEffect.implementation.fromStatusEffect(status);
  const overlay = DOWN_STATUSES.some((each) => each === status);
  return { ...effect.toObject(), [DERIVED_STATUS]: status, "flags.core.overlay": overlay };
}

async function showStatuses(actor: Actor): Promise<void> {
  const wanted = BaseActorModel.of(actor)?.statuses ?? [];
  const isLifted = (effect: ActiveEffect) =>
    !!statusOf(effect) && !wanted.some((status) => status === statusOf(effect));
  for (const effect of actor.effects.filter(isLifted)) await effect.delete();
  const missing = wanted.filter((status) => !shownStatuses(actor).includes(status));
  for (const status of missing) await createEffect(actor, await effectDataFor(status));
}

function onActorChanged(actor: Actor, options: object): void {
  const statuses = BaseActorModel.of(actor)?.statuses.toSorted().join();
  if (statuses === undefined) return;
  const before = lastSeen.get(actor.uuid) ?? shownStatuses(actor).sort().join();
  lastSeen.set(actor.uuid, statuses);
  if (statuses === before || Reflect.get(options, WRITER) !== TAB_ID) return;
  inTurn(`statuses-${actor.uuid}`, () => showStatuses(actor)).catch((error) => {
    // The next update tries again.
    lastSeen.delete(actor.uuid);
    report(error);
  });
}

function markAsMine(options: object): void {
  if (!("migrating" in options)) Object.assign(options, { [WRITER]: TAB_ID });
}

/** An Active Effect on a score can empty a counter too. */
function onEffectChanged(effect: ActiveEffect, options: object): void {
  const actor = effect.parent instanceof Item ? effect.parent.actor : effect.parent;
  if (actor && !statusOf(effect)) onActorChanged(actor, options);
}

export function registerStatusHooks(): void {
  for (const hook of ["preUpdateActor", "preCreateActiveEffect", "preUpdateActiveEffect"] as const) {
    Hooks.on(hook, (_document: unknown, _data: unknown, options: object) => markAsMine(options));
  }
  Hooks.on("preDeleteActiveEffect", (_effect, options) => markAsMine(options));
  Hooks.on("updateActor", (actor, _changes, options) => onActorChanged(actor, options));
  Hooks.on("updateActiveEffect", (effect, _changes, options) => onEffectChanged(effect, options));
  Hooks.on("createActiveEffect", onEffectChanged);
  Hooks.on("deleteActiveEffect", onEffectChanged);
}
