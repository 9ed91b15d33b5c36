import { enriched, withoutSecrets } from "../../foundry/rich-text";
import { BaseActorModel } from "../data/actor";
import type { BaseItemModel } from "../data/item";

/** Someone else's Item keeps its secrets, and its inline rolls take the scores of whoever is using it. */
function enrichedFor(user: Actor, { description, parent: item }: BaseItemModel): Promise<string> {
  return item.actor === user ? enriched(description, item) : enriched(withoutSecrets(description), user);
}

/** Enriched descriptions for a window that redraws often. Each is enriched again only when what it rests on changes. */
export class ItemDescriptions {
  /** By each Item's UUID. */
  readonly #known = new Map<string, { basis: string; html: string }>();

  /** The description of an Item, as it reads for the actor who is using it. */
  async of(item: BaseItemModel, user: Actor): Promise<string> {
    const { uuid, isOwner } = item.parent;
    const scores = BaseActorModel.of(user)?.namedScores.map(({ value }) => value);
    const basis = JSON.stringify([item.description, isOwner, scores]);
    const known = this.#known.get(uuid);
    if (known?.basis === basis) return known.html;
    const html = await enrichedFor(user, item);
    this.#known.set(uuid, { basis, html });
    return html;
  }
}
