/** Who may type the faces of real dice. Foundry applies its own permission only to its own prompt for them. */
import { refuseIf } from "../../foundry/errors";
import { choiceSetting } from "../../foundry/settings";
import { isGM } from "../../foundry/system";
import { t } from "../../foundry/text";
import * as input from "../input";

const diceByHand = choiceSetting("diceByHand", ["everyone", "permitted", "gm"]);

export function mayTypeDice(): boolean {
  const who = diceByHand.get();
  if (who === "everyone" || isGM()) return true;
  return who === "permitted" && game.user.hasPermission("MANUAL_ROLLS");
}

/** Reads the faces that this user gives, or refuses them. */
export function facesByHand(field: string, given: unknown): number[] {
  refuseIf(mayTypeDice() ? undefined : t("why.noDiceByHand"));
  return input.faces(field, given);
}
