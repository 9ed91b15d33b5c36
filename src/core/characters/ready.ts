/** The characters that are there for the taking, and handing one to a player. */

import { createActor, updateDocument } from "../../foundry/documents";
import { SYSTEM } from "../../foundry/system";
import { BaseActorModel } from "../data/actor";
import { inUse } from "../rule-sets";

/** Whether it is the kind of actor that a player plays, in a game that this world uses. */
export function isPlayable(actor: Actor): boolean {
  const metadata = BaseActorModel.of(actor)?.metadata;
  return !!metadata?.isCharacter && metadata.linked && !!inUse.get(metadata.ruleSet)?.get();
}

/** The actors of the system's compendium. */
export async function samples(): Promise<Actor[]> {
  const documents: object[] = (await game.packs.get(`${SYSTEM}.characters`)?.getDocuments()) ?? [];
  return documents.filter((document) => document instanceof Actor);
}

/** The world's own copy of an actor in a compendium, even if it has been renamed. */
export const copyOf = ({ uuid, name }: { uuid: string; name: string }): Actor | undefined =>
  game.actors.find((actor) => actor.uuid === uuid || actor._stats.compendiumSource === uuid) ??
  game.actors.getName(name);

/** Imports a sample, unless the world has it already. */
export const inWorld = async (actor: Actor): Promise<Actor | undefined> =>
  actor.pack ? (copyOf(actor) ?? createActor({ ...game.actors.fromCompendium(actor) })) : actor;

/** The samples, and the GM's own characters that this user may see, that no one plays yet. */
export function readyCharacters(fromCompendium: Actor[], user: User = game.user): Actor[] {
  const visible = game.actors.filter((actor) => actor.testUserPermission(user, "LIMITED") && !actor.hasPlayerOwner);
  const isFree = (sample: Actor) => {
    const copy = copyOf(sample);
    return !copy || (!copy.hasPlayerOwner && !visible.some((actor) => actor === copy));
  };
  return [...visible, ...fromCompendium.filter(isFree)].filter(isPlayable);
}

export const hasNoCharacter = (user: User): boolean =>
  !user.isGM &&
  !user.character &&
  !game.actors.some((actor) => isPlayable(actor) && actor.testUserPermission(user, "OWNER"));

/** Makes a player the owner of an actor, and that actor their assigned character. Doing it twice changes nothing. */
export async function handOut(actor: Actor, player: User): Promise<void> {
  await updateDocument(actor, { [`ownership.${player.id}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
  await updateDocument(player, { character: actor.id });
}
