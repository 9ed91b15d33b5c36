/** Keys for the roll dialog, the Waiting list and Party. Each user can change them in Foundry's Controls. */
import { Refusal, report } from "../../foundry/errors";
import { SYSTEM } from "../../foundry/system";
import { actorAtHand } from "../actor-at-hand";
import { PartyWindow } from "../applications/party-window";
import { WaitingWindow } from "../applications/waiting-window";
import { BaseActorModel } from "../data/actor";
import { openRollDialog, ruleSetOf, ruleSetsInUse } from "../rule-sets";

/** With no character at hand it is a roll with no sheet, if there is only one game that it could be for. */
async function openRoll(): Promise<unknown> {
  const actor = actorAtHand((each) => !!BaseActorModel.of(each)?.metadata.isCharacter);
  if (actor) return openRollDialog(ruleSetOf(actor)?.id, { actor });
  const [only, ...others] = ruleSetsInUse();
  if (!only || others.length) throw new Refusal("keys.noCharacter");
  return openRollDialog(only.id);
}

const BINDINGS = [
  { action: "roll", name: "TERCET.keys.roll", key: "KeyK", open: openRoll },
  { action: "waiting", name: "TERCET.keys.waiting", key: "KeyL", open: () => new WaitingWindow().open() },
  { action: "party", name: "TERCET.keys.party", key: "KeyP", open: () => new PartyWindow().open(), restricted: true },
];

export function registerKeybindings(): void {
  const { SHIFT } = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  for (const { action, name, key, open, restricted = false } of BINDINGS) {
    game.keybindings.register(SYSTEM, action, {
      name,
      restricted,
      editable: [{ key, modifiers: [SHIFT] }],
      onDown() {
        open().catch(report);
        return true;
      },
    });
  }
}
