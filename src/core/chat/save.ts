import { type Changes, updateSystem } from "../../foundry/documents";
import { Refusal } from "../../foundry/errors";

import { type BaseCardModel, cardOf } from "../data/card";
import { BaseRollModel } from "../data/roll-card";
import { keyedFaces, throwMissing } from "../dice/throwing";
import { applyAutomaticEffects, automaticEffects } from "../ledger/apply-effects";
import { isSettledFor } from "../ledger/effect-lines";
import { draftCard } from "./post";

/** Throws the dice that a card would lack after these changes. Gives the changes that store them. */
async function throwDiceFor(card: BaseCardModel, changes: Changes): Promise<Changes> {
  const facts = card.toObject();
  for (const [path, value] of Object.entries(changes)) foundry.utils.setProperty(facts, path, value);
  // The round trip drops the keys that the changes remove.
  const changed = draftCard(card.metadata.type, JSON.parse(JSON.stringify(facts)));
  if (!(card instanceof BaseRollModel && changed instanceof BaseRollModel)) return {};
  const thrown = await throwMissing(changed, (series) => card.knownFaces(series));

  return Object.fromEntries(Object.entries(keyedFaces(thrown)).map(([key, face]) => [`later.${key}`, face]));
}

async function writeWithDice(card: BaseCardModel, changes: Changes): Promise<void> {
  await updateSystem(card.parent, { ...changes, ...(await throwDiceFor(card, changes)) });
}

/** Saves choices, with any dice that they call for, in one write. Then pays or gives back the roller's own costs. */
export async function saveCard({ id }: BaseCardModel, changes: Changes): Promise<void> {
  // Looked up at each step: a dialog may have kept the card while it changed, and each write gives it new data.
  const card = cardOf(id);
  if (!card) throw new Refusal("card.gone");
  // A new choice would be neither paid for nor given back.
  const isOnlyWords = Object.keys(changes).every((path) => path.startsWith("narration."));
  if (card.isRoll && !isOnlyWords && isSettledFor(card, card.actor)) throw new Refusal("why.settled");
  const before = automaticEffects(card);
  await writeWithDice(card, changes);
  // Merged with someone else's, these choices may call for dice that neither did alone.
  const merged = cardOf(id);
  if (merged?.isBroken) await writeWithDice(merged, {});
  const saved = cardOf(id);
  if (saved) await applyAutomaticEffects(saved, before);
}
