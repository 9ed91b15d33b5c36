/** A rating or an Item, dragged from a sheet to the hotbar, becomes a macro that rolls it. */
import { actorAt } from "../../platform/documents";
import { Refusal, report, t } from "../../platform/text";
import { Ledger, systemOf } from "../ledger/ledger";
import { actorKindOf, RATING } from "../sheet/actor-sheet";

/** Opens the roll dialog of an actor's rating, by its key, or of one of its Items, by its id. */
export async function rollFrom(uuid: string, key: string): Promise<void> {
  try {
    const system = systemOf(Ledger, uuid);
    if (!system) throw new Refusal("error.noCharacter");
    if (!system.parent.isOwner) throw new Refusal("error.notOwner", { name: system.parent.name });
    await actorKindOf(system.parent)?.roll?.(system, key);
  } catch (error) {
    report(error);
  }
}

async function assign(actor: Actor, key: string, label: string, slot: number): Promise<void> {
  const command = `game.system.api.rollFrom(${JSON.stringify(actor.uuid)}, ${JSON.stringify(key)});`;
  const name = t("effect.line", { name: actor.name, label });
  const macro =
    game.macros.find((each) => each.isAuthor && each.command === command) ??
    (await Macro.implementation.create({ name, type: "script", img: actor.img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_, data, slot) => {
    const dropped: Record<string, unknown> = { ...data };
    const [, owner, itemId] = /^(.*)\.Item\.(\w+)$/.exec(String(dropped.uuid)) ?? [];
    const actor = actorAt(dropped.type === RATING ? String(dropped.uuid) : owner);
    if (!actor || !actorKindOf(actor)?.roll) return true;
    const key = itemId ?? String(dropped.key);
    assign(actor, key, actor.items.get(key)?.name ?? String(dropped.label), Number(slot)).catch(report);
    return false;
  });
}
