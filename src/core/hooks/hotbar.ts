/** On the hotbar, a rating or an Item from a sheet becomes a macro that rolls it. A challenge becomes one that posts it. */
import { actorAt } from "../../foundry/documents";
import { Refusal, report } from "../../foundry/errors";
import { t } from "../../foundry/text";
import { RATING_DRAG_TYPE } from "../applications/actor-sheet";
import { BaseActorModel } from "../data/actor";
import { CHALLENGE_TYPE } from "../data/challenge";
import { openRollDialog } from "../rule-sets";

/** Opens the roll dialog of an actor's rating, by its key, or of one of its Items, by its id. */
export async function rollFrom(uuid: string, key: string): Promise<void> {
  try {
    const system = BaseActorModel.of(uuid);
    if (!system) throw new Refusal("error.noCharacter");
    const { parent: actor, metadata } = system;
    if (!actor.isOwner) throw new Refusal("error.notOwner", { name: actor.name });
    if (metadata.isCharacter) await openRollDialog(metadata.ruleSet, { actor, key, joinsOpenDialog: true });
  } catch (error) {
    report(error);
  }
}

interface MacroSource {
  name: string;
  img: string | null | undefined;
  command: string;
}

type Dropped = Record<string, unknown>;

const callOf = (name: string, ...args: unknown[]): string =>
  `game.system.api.${name}(${args.map((each) => JSON.stringify(each)).join(", ")});`;

function rollingMacro(dropped: Dropped): MacroSource | undefined {
  const [, ownerUuid, itemId] = /^(.*)\.Item\.(\w+)$/.exec(String(dropped.uuid)) ?? [];
  const actor = actorAt(dropped.type === RATING_DRAG_TYPE ? String(dropped.uuid) : ownerUuid);
  if (!actor || !BaseActorModel.of(actor)?.metadata.isCharacter) return undefined;
  const key = itemId ?? String(dropped.key);
  const name = t("effect.line", { name: actor.name, label: actor.items.get(key)?.name ?? String(dropped.label) });
  return { name, img: actor.img, command: callOf("rollFrom", actor.uuid, key) };
}

/** The hook cannot wait, so one in a compendium is known by its entry in the index. No actor holds a challenge. */
function postingMacro({ type, uuid }: Dropped): MacroSource | undefined {
  if (type !== "Item" || typeof uuid !== "string" || /(^|\.)Actor\./.test(uuid)) return undefined;
  const item = Object(fromUuidSync(uuid));
  if (item.type !== CHALLENGE_TYPE) return undefined;
  return { name: item.name, img: item.img, command: callOf("postChallenge", uuid) };
}

async function assignMacro(source: MacroSource, slot: number): Promise<void> {
  const macro =
    game.macros.find((each) => each.isAuthor && each.command === source.command) ??
    (await Macro.implementation.create({ ...source, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbarHooks(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const source = rollingMacro({ ...data }) ?? postingMacro({ ...data });
    if (source) assignMacro(source, Number(slot)).catch(report);
    return !source;
  });
}
