/** Who plays whom, and the actors that a dialog may offer to this user. */
import { actorAt, targetedActors, tokensInPlay } from "../foundry/documents";
import { isGM } from "../foundry/system";
import { type Option, t } from "../foundry/text";
import { actorOption, type ActorRef, refTo, sheetless, tokensOf } from "./actor-ref";
import { BaseActorModel } from "./data/actor";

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
export function isPatternForTokens(actor: Actor): boolean {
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

export const isStanding = (actor: Actor | string | undefined): boolean => {
  const system = BaseActorModel.of(actor);
  return !!system && !system.downStatus;
};

/** What to tell a user before a character who is down rolls. */
export function downWarning(actor: Actor | undefined): string | undefined {
  const status = BaseActorModel.of(actor)?.downLabel;
  return actor && status && t("why.down", { name: refTo(actor).name, status });
}

function rivalOption(actor: Actor): Option<string> {
  const { value, label } = actorOption(actor);
  const down = BaseActorModel.of(actor)?.downLabel;
  return { value, label: down ? `${label} (${down})` : label };
}

/** The rivals that a dialog offers, those who are down last, and the one to start on: a targeted token's that is up. */
export function rivalOptions(roller: Actor | undefined, fits: ActorFilter) {
  const isRival = (actor: Actor) => actor !== roller && fits(actor);
  const targeted = targetedActors().filter(isRival);
  const rivals = [...new Set([...targeted, ...targetableActors(isRival)])];
  const options = rivals.sort((a, b) => Number(isStanding(b)) - Number(isStanding(a))).map(rivalOption);
  return {
    targeted: targeted.find(isStanding)?.uuid ?? "",
    options: [...options, { value: NO_SHEET, label: t("rival.sheetless") }],
  };
}

/** The rival behind a value from `rivalOptions`. */
export function rivalFor(value: string, name = ""): ActorRef | null {
  if (value === NO_SHEET) return sheetless(name);
  const actor = actorAt(value);
  return actor ? refTo(actor) : null;
}
