/** Whom a command, a link or a key rolls for: a selected token that this user owns, or else their assigned character. */
export function actorAtHand(fits: (actor: Actor) => boolean): Actor | undefined {
  const selected = canvas?.tokens?.controlled.map(({ actor }) => actor).filter((actor) => actor?.isOwner) ?? [];
  return [...selected, game.user.character].filter((actor) => !!actor).find(fits);
}
