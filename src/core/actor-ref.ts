/** How a card names an actor, and who may know that name. */
import { actorAt, tokensInPlay } from "../foundry/documents";
import { type DataOf, flag } from "../foundry/fields";

import { oncePerSnapshot } from "../foundry/snapshot";
import { type Option, t } from "../foundry/text";

import { shortText } from "./data/fields";
import { fitName } from "./text-limits";
import { viewer } from "./viewer";

/** A card's snapshot of an actor, which outlives it. A blank `uuid` is a rival with no sheet, played by the GM. */
export const actorRefSchema = () => ({ uuid: shortText(), name: shortText(), hidden: flag() });
export type ActorRef = DataOf<typeof actorRefSchema>;

export const sheetless = (name: string): ActorRef => ({ uuid: "", name: name || t("rival.unnamed"), hidden: false });

/** A token's actor has that token; a world actor has all that were made from it, linked or not. */
export const tokensOf = (actor: Actor): TokenDocument[] =>
  actor.token ? [actor.token] : tokensInPlay().filter(({ actorId }) => actorId === actor.id);

/** Whether the players cannot see this actor: it is the GM's, and all its tokens in play are hidden. */
export function isHidden(actor: Actor): boolean {
  if (actor.hasPlayerOwner) return false;
  const tokens = tokensOf(actor);
  return tokens.length > 0 && tokens.every((token) => token.hidden);
}

/** The token whose name an actor goes by. The GM's characters may be in disguise. */
export function namingToken(actor: Actor): TokenDocument | undefined {
  if (actor.token) return actor.token;
  if (actor.hasPlayerOwner) return undefined;
  return tokensOf(actor).find(({ actorLink, hidden }) => actorLink && !hidden);
}

const tokensByName = oncePerSnapshot(() => {
  const byName = new Map<string, TokenDocument[]>();
  for (const token of tokensInPlay()) {
    const namesakes = byName.get(token.name) ?? [];
    namesakes.push(token);
    byName.set(token.name, namesakes);
  }
  return byName;
});

/** For namesakes that the GM has not numbered yet. The hidden ones come last, so that no number gives one away. */
function namesakeSuffix(token: TokenDocument): string {
  const namesakes = (tokensByName().get(token.name) ?? []).filter(({ hidden }) => token.hidden || !hidden);
  const place = namesakes.sort((a, b) => Number(a.hidden) - Number(b.hidden)).indexOf(token) + 1;
  return place && namesakes.length > 1 ? ` (${place})` : "";
}

export const refTo = oncePerSnapshot((actor: Actor): ActorRef => {
  const suffix = actor.token ? namesakeSuffix(actor.token) : "";
  const name = fitName(namingToken(actor)?.name || actor.name, suffix);
  return { uuid: actor.uuid, name, hidden: isHidden(actor) };
});

/** Whether this user may know who it is. */
export const isKnown = ({ hidden, uuid }: ActorRef): boolean =>
  !hidden || viewer().isGM || viewer().owns(actorAt(uuid));

/** The name that this user may see. Never show `ref.name` itself. */
export function nameOf(ref: ActorRef | null | undefined): string {
  if (!ref) return "";
  return isKnown(ref) ? ref.name : t("someone");
}

export const namesOf = (actors: Actor[]): string => actors.map((actor) => nameOf(refTo(actor))).join(", ") || t("none");

const UNKNOWN_FACE = "icons/svg/mystery-man.svg";

/** The picture that this user may see. One of the GM's characters looks like its token, which may be a disguise. */
export function portraitOf(ref: ActorRef | null): string {
  const actor = ref && isKnown(ref) ? actorAt(ref.uuid) : undefined;
  return (actor && (namingToken(actor)?.texture.src ?? actor.img)) || UNKNOWN_FACE;
}

export const actorOption = (actor: Actor): Option<string> => ({ value: actor.uuid, label: refTo(actor).name });

/** A UUID or a path as the key of a map, which may hold no dots. */
export const slug = (dotted = ""): string => dotted.replaceAll(".", "_");
