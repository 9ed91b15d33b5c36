/** What a character would roll for the GM's stakes if they changed nothing in the dialog. A card's odds rest on this. */
import { isKnown, type ActorRef } from "../../../core/actor-ref";
import { pickedBoosts } from "../../../core/applications/boost-picker";
import { BaseOfferModel } from "../../../core/data/offer";
import { action } from "../../../rules";
import { certainly } from "../../../rules/action/group";
import { ActionCharacterModel } from "../data/actor/character";
import type { ActionRequestModel } from "../data/message/request";
import { attemptOf } from "../data/message/roll-facts";
import { ActionRoll } from "../dice/action-roll";
import { factsFor, occasionsOf } from "./roll-planning";
import { defaultState, startingAction } from "./roll-state";

/** Its `odds` are by Outcome, with the best die on the first, the second best on the next, and so on. */
export function forecast(character: ActionCharacterModel, request: ActionRequestModel, key?: string) {
  const actor = character.parent;
  const occasion = { character, request };
  const state = { ...defaultState(occasion), action: key ?? startingAction(occasion) };
  const offered = BaseOfferModel.standingFor(request, actor.uuid).map(({ boost }) => boost);
  const boosts = [...pickedBoosts(actor, occasionsOf(state, occasion), {}), ...offered];
  const facts = factsFor(state, { ...occasion, boosts });
  const attempt = attemptOf(facts);
  const odds = request.automatic ? facts.outcomes.map(() => certainly("success")) : action.odds(attempt);
  return { facts, odds, dice: ActionRoll.poolFor(attempt).dice };
}

/** Odds give a character's dots away. The party's are common knowledge, and a foe's are for those who may read its sheet. */
export function knownForecast(ref: ActorRef, request: ActionRequestModel) {
  const character = ActionCharacterModel.of(ref.uuid);
  if (!character || !isKnown(ref)) return undefined;
  const { parent: actor } = character;
  const isOpenBook = actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER");
  return isOpenBook ? forecast(character, request) : undefined;
}
