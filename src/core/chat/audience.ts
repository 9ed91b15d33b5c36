/** Who gets to read a new card, and in whose name it is posted. */
import { actorAt } from "../../foundry/documents";
import { type Audience, audienceFor, type Mode, selectedMode } from "../../foundry/modes";
import { isGM } from "../../foundry/system";
import { isHidden } from "../actor-ref";
import { playersOf } from "../actors";
import { type BaseCardModel, cardOf } from "../data/card";

/** A request's private mode binds its answers; a hidden character starts out private. */
export function defaultMode(
  actor: Actor | undefined,
  answering: BaseCardModel | undefined,
  { byItself = false } = {},
): Mode {
  const asked = answering?.asks?.mode ?? "public";
  // The mode that the GM has picked is for their own rolls, and not for an extra that answers by itself.
  if (asked !== "public" || (answering && byItself)) return asked;
  const mode = selectedMode();
  // Whoever asked must be able to learn the answer, at least through the GM.
  if (answering) return mode === "self" ? "gm" : mode;
  return mode === "public" && actor && isHidden(actor) ? "gm" : mode;
}

/** A private roll is shown to the other side of its contest too. */
export function audienceOfNew(card: BaseCardModel, mode: Mode): Audience {
  // A card with no dice has nothing to keep from its author.
  const shownAs = mode === "blind" && !card.isRoll ? "gm" : mode;
  const otherSides = shownAs === "gm" ? [...(card.asks?.targets ?? []), card.requestCard?.actor] : [];
  const players = otherSides.flatMap((side) => playersOf(actorAt(side?.uuid)));
  return audienceFor(shownAs, players);
}

/** A private request is shown to those it asks. One to anyone is shown to all, whatever becomes of its answers. */
export function audienceOfRequest(targets: Actor[], mode: Mode): Audience {
  return audienceFor(mode === "public" || !targets.length ? "public" : "gm", targets.flatMap(playersOf));
}

/** A GM who rolls for a player makes that player the author, so that the choices are theirs. A secret roll stays the GM's. */
export function authorOfNew({ request, follows, actorDocument, isGMsWord, isRoll }: BaseCardModel, mode: Mode): User {
  if (!isGM() || mode === "self") return game.user;
  if (follows) return cardOf(follows.card)?.parent.author ?? game.user;
  const isForPlayer = !!request || (isRoll && mode === "public" && !isGMsWord);
  const players = isForPlayer ? playersOf(actorDocument) : [];
  return players.find((user) => user.character === actorDocument) ?? players[0] ?? game.user;
}
