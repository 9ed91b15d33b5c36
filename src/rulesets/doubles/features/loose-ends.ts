import type { CardLooseEnd } from "../../../core/data/card-parts";
import { TraitModel } from "../data/item/trait";

export const looseEndsOf = (actor: Actor): CardLooseEnd[] =>
  TraitModel.ownedBy(actor)
    .filter(({ wound }) => wound)
    .map(({ id, name }) => ({ key: id, kind: "harm", text: name }));
