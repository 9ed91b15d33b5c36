/** Dice that are added to a card are saved first, so that no reload can take them back. Each reader then sees them fall. */
import { animateHere } from "../../foundry/dice-so-nice";
import { BaseRollModel } from "../data/roll-card";
import { D6Roll } from "../dice/d6-roll";

/** The faces that an update adds to `later`, by series. */
function addedFaces(changes: object): Map<string, number[]> {
  const bySeries = new Map<string, number[]>();
  for (const [key, face] of Object.entries(Object(foundry.utils.getProperty(changes, "system.later")))) {
    const [series = ""] = key.split("-");
    if (typeof face === "number") bySeries.set(series, [...(bySeries.get(series) ?? []), face]);
  }
  return bySeries;
}

/** Shows the dice that an update has added. If any are in the air, it gives the promise of their landing. */
export function showLaterDice(message: ChatMessage, changes: object, userId: string): Promise<unknown> | undefined {
  const card = BaseRollModel.of(message);
  if (!card || !message.isContentVisible) return undefined;
  const rolls = [...addedFaces(changes)]
    .filter(([series]) => !card.isSecretSeries(series))
    .map(([, faces]) => D6Roll.fromFaces(faces));
  return animateHere(rolls, message, userId);
}
