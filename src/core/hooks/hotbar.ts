/** A rating or an Item, dragged from a sheet to the hotbar, becomes a macro that rolls it. */
import { actorAt } from "../../foundry/documents";
import { Refusal, report } from "../../foundry/errors";
import { t } from "../../foundry/text";
import { RATING_DRAG_TYPE } from "../applications/actor-sheet";
import { BaseActorModel } from "../data/actor";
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

async function assignMacro(actor: Actor, key: string, label: string, slot: number): Promise<void> {
  const command = `game.system.api.rollFrom(${JSON.stringify(actor.uuid)}, ${JSON.stringify(key)});`;
  const name = t("effect.line", { name: actor.name, label });
  const macro =
    game.macros.find((each) => each.isAuthor && each.command === command) ??
    (await Macro.implementation.create({ name, type: "script", img: actor.img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbarHooks(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const dropped: Record<string, unknown> = { ...data };
    const [, ownerUuid, itemId] = /^(.*)\.Item\.(\w+)$/.exec(String(dropped.uuid)) ?? [];
    const actor = actorAt(dropped.type === RATING_DRAG_TYPE ? String(dropped.uuid) : ownerUuid);
    if (!actor || !BaseActorModel.of(actor)?.metadata.isCharacter) return true;
    const key = itemId ?? String(dropped.key);
    assignMacro(actor, key, actor.items.get(key)?.name ?? String(dropped.label), Number(slot)).catch(report);
    return false;
  });
}
