/** The tours, the welcome that a new world's GM gets, and the one for a player with no character. */
import { logBug, report } from "../../foundry/errors";
import { isGM, SYSTEM } from "../../foundry/system";
import { ChoiceWindow } from "../applications/choice-window";
import { TercetTour } from "../applications/tour";
import { WelcomeDialog, welcomed } from "../applications/welcome-dialog";
import { openWindows } from "../applications/windows";
import { hasNoCharacter } from "../characters/ready";
import { CharacterCard } from "../chat/character-card";
import { ruleSets } from "../rule-sets";

/** A player who has just been given a character needs the choice no longer. */
function onUserChanged(user: User, changes: object): void {
  if (user.isSelf && "character" in changes && user.character) void openWindows.get("tercet-choice")?.close();
}

async function registerTours(): Promise<void> {
  for (const { id } of ruleSets) {
    const tour = await TercetTour.fromJSON(`systems/${SYSTEM}/tours/${id}.json`);
    game.tours.register(SYSTEM, id, tour);
  }
}

export function registerFirstRunHooks(): void {
  CharacterCard.reopen = ChoiceWindow.reopen;
  Hooks.on("updateUser", onUserChanged);
  Hooks.once("setup", () => void registerTours().catch(logBug));
  Hooks.once("ready", () => {
    if (isGM() && !welcomed.get()) new WelcomeDialog().open().catch(report);
    if (hasNoCharacter(game.user) && !CharacterCard.pending) new ChoiceWindow().open().catch(report);
  });
}
