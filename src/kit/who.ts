import { actorAt, targetedActors, tokensInPlay } from "../platform/documents";
import { type DataOf, flag, text } from "../platform/fields";
import { isGM } from "../platform/system";
import { t } from "../platform/text";
import { LIMITS } from "../rules/limits";

/** A card's snapshot of an actor, which outlives it. A blank `uuid` is a rival with no sheet, played by the GM. */
export const who = () => ({ uuid: text(LIMITS.name), name: text(LIMITS.name), hidden: flag() });
export type Who = DataOf<typeof who>;

export const sheetless = (name: string): Who => ({ uuid: "", name: name || t("rival.unnamed"), hidden: false });

/** A token's actor has that token; a world actor has all that were made from it, linked or not. */
const tokensOf = (actor: Actor): TokenDocument[] =>
  actor.token ? [actor.token] : tokensInPlay().filter(({ actorId }) => actorId === actor.id);

/** Whether the players cannot see this actor: it is the GM's, and all its tokens in play are hidden. */
export function isHidden(actor: Actor): boolean {
  const tokens = tokensOf(actor);
  return !actor.hasPlayerOwner && tokens.length > 0 && tokens.every((token) => token.hidden);
}

/** The token whose name an actor goes by. The GM's characters may be in disguise. */
export function tokenOf(actor: Actor): TokenDocument | undefined {
  if (actor.token) return actor.token;
  return actor.hasPlayerOwner ? undefined : tokensOf(actor).find(({ actorLink, hidden }) => actorLink && !hidden);
}

/** Tells unlinked namesakes apart. The hidden ones come last, so that no number gives one away. */
function numberOf(token: TokenDocument): string {
  const namesakes = tokensInPlay().filter(({ name, hidden }) => name === token.name && (token.hidden || !hidden));
  const n = namesakes.sort((a, b) => Number(a.hidden) - Number(b.hidden)).indexOf(token) + 1;
  return n && namesakes.length > 1 ? ` (${n})` : "";
}

export function whoIs(actor: Actor): Who {
  const number = actor.token ? numberOf(actor.token) : "";
  const name = (tokenOf(actor)?.name || actor.name).slice(0, LIMITS.name - number.length) + number;
  return { uuid: actor.uuid, name, hidden: isHidden(actor) };
}

export const isKnown = ({ hidden, uuid }: Who): boolean => !hidden || isGM() || !!actorAt(uuid)?.isOwner;

/** The name that this user may see. Never show `who.name` itself. */
export const nameOf = (subject: Who | null): string => (!subject ? "" : isKnown(subject) ? subject.name : t("someone"));

/** A UUID as a key of a map, which may hold no dots. */
export const slug = (uuid = ""): string => uuid.replaceAll(".", "_");

export const ownersOf = (actor: Actor | undefined): User[] =>
  game.users.filter((user) => !user.isGM && !!actor?.testUserPermission(user, "OWNER"));

/** Whether this user is the one to act for a character. The GM owns them all, but plays only those no player owns. */
export function isMine({ uuid }: Who): boolean {
  const actor = actorAt(uuid);
  return isGM() ? !uuid || (!!actor && !actor.hasPlayerOwner) : !!actor?.isOwner;
}

/** World actors and unlinked tokens that this user may know of. */
export function cast(fits: (actor: Actor) => boolean): Actor[] {
  const tokens = tokensInPlay().filter((token) => isGM() || !token.hidden);
  const known = game.actors.filter((actor) => actor.visible || actor.hasPlayerOwner);
  return [...new Set([...known, ...tokens.flatMap((token) => token.actor ?? [])])].filter(fits);
}

/** The cast, less any extra that its tokens stand for: a hit on the extra itself would hit them all. */
export function targetable(fits: (actor: Actor) => boolean): Actor[] {
  const isPattern = (actor: Actor) => {
    const tokens = actor.token || actor.hasPlayerOwner || actor.prototypeToken.actorLink ? [] : tokensOf(actor);
    return tokens.length > 0 && !tokens.some(({ actorLink }) => actorLink);
  };
  return cast(fits).filter((actor) => !isPattern(actor));
}

/** The players' characters among the cast. Until a new world has given them out, those that are meant to be. */
export function party(fits: (actor: Actor) => boolean): Actor[] {
  const all = cast(fits);
  const played = all.filter((actor) => actor.hasPlayerOwner);
  return played.length ? played : all.filter((actor) => actor.prototypeToken.actorLink);
}

export interface Option {
  value: string | number;
  label: string;
}

export const optionFor = (actor: Actor): Option => ({ value: actor.uuid, label: whoIs(actor).name });

const NO_SHEET = "sheetless";

/** The rivals that a dialog offers, and the one to start on: the targeted token's, if any. */
export function rivals(roller: Actor | undefined, fits: (actor: Actor) => boolean) {
  const others = (actor: Actor) => actor !== roller && fits(actor);
  const targeted = targetedActors().filter(others);
  const options = [...new Set([...targeted, ...targetable(others)])].map(optionFor);
  return { targeted: targeted[0]?.uuid ?? "", options: [...options, { value: NO_SHEET, label: t("rival.sheetless") }] };
}

/** The rival behind a value from `rivals`. */
export function rivalFor(value: string, name = ""): Who | null {
  const actor = value === NO_SHEET ? undefined : actorAt(value);
  return actor ? whoIs(actor) : value === NO_SHEET ? sheetless(name) : null;
}
