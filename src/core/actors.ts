/** Who plays whom, and the actors that a dialog may offer to this user. */
import { actorAt, targetedActors, tokensInPlay } from "../foundry/documents";
import { isGM } from "../foundry/system";
import { t } from "../foundry/text";
import { actorOption, type ActorRef, refTo, sheetless, tokensOf } from "./actor-ref";

type ActorFilter = (actor: Actor) => boolean;

export const playersOf = (actor: Actor | undefined): User[] =>
  game.users.filter((user) => !user.isGM && !!actor?.testUserPermission(user, "OWNER"));

/** Whether this user is the one to act for a character. The GM owns them all, but plays only those no player owns. */
export function isPlayedByMe({ uuid }: ActorRef): boolean {
  const actor = actorAt(uuid);
  if (!isGM()) return !!actor?.isOwner;
  return !uuid || (!!actor && !actor.hasPlayerOwner);
}

/** World actors and unlinked tokens that this user may know of. */
export function knownActors(fits: ActorFilter): Actor[] {
  const inWorld = game.actors.filter((actor) => actor.visible || actor.hasPlayerOwner);
  const onTokens = tokensInPlay()
    .filter((token) => isGM() || !token.hidden)
    .map((token) => token.actor);
  return [...new Set([...inWorld, ...onTokens])].filter((actor) => !!actor).filter(fits);
}

/** An extra in the directory that only its unlinked tokens stand for. A hit on it would hit them all. */
function isPatternForTokens(actor: Actor): boolean {
  if (actor.token || actor.hasPlayerOwner || actor.prototypeToken.actorLink) return false;
  const tokens = tokensOf(actor);
  return tokens.length > 0 && !tokens.some(({ actorLink }) => actorLink);
}

export const targetableActors = (fits: ActorFilter): Actor[] =>
  knownActors(fits).filter((actor) => !isPatternForTokens(actor));

/** The players' characters. Until a new world has given them out, those that are meant to be. */
export function partyMembers(fits: ActorFilter): Actor[] {
  const all = knownActors(fits);
  const played = all.filter((actor) => actor.hasPlayerOwner);
  return played.length ? played : all.filter((actor) => actor.prototypeToken.actorLink);
}

const NO_SHEET = "sheetless";

/** The rivals that a dialog offers, and the one to start on: the targeted token's, if any. */
export function rivalOptions(roller: Actor | undefined, fits: ActorFilter) {
  const isRival = (actor: Actor) => actor !== roller && fits(actor);
  const targeted = targetedActors().filter(isRival);
  const options = [...new Set([...targeted, ...targetableActors(isRival)])].map(actorOption);
  return { targeted: targeted[0]?.uuid ?? "", options: [...options, { value: NO_SHEET, label: t("rival.sheetless") }] };
}

/** The rival behind a value from `rivalOptions`. */
export function rivalFor(value: string, name = ""): ActorRef | null {
  if (value === NO_SHEET) return sheetless(name);
  const actor = actorAt(value);
  return actor ? refTo(actor) : null;
}
