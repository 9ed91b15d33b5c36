/** A character who is not an Actor yet, since a player may not create one. Only what its recipe lists is ever read. */

import { createActor } from "../../foundry/documents";
import { type DataOf, int, list, map, shape, text } from "../../foundry/fields";
import { LIMITS } from "../../rules/limits";
import { clamp } from "../../rules/numbers";
import { slug } from "../actor-ref";
import { shortText } from "../data/fields";
import { withDefaultPicture } from "../pictures";
import { fieldsOf, type Recipe, type RecipeField, type Sketch } from "./recipe";

const LONGEST_PATH = 2000;

export const draftSchema = () => ({
  name: shortText(),
  concept: shortText(),
  img: text(LONGEST_PATH),
  /** Both by the slug of each field's path. */
  scores: map(int(-LIMITS.points, LIMITS.points)),
  words: map(shortText()),
  /** One with a `uuid` is a copy of that Item. */
  items: list(shape({ type: shortText(), name: shortText(), uuid: shortText() })),
});
export type Draft = DataOf<typeof draftSchema>;

/** Where a draft keeps a field's value. */
export const placeOf = ({ name, range }: RecipeField): string => `${range ? "scores" : "words"}.${slug(name)}`;

export function valueIn({ scores, words }: Draft, { name, value, range, options }: RecipeField): string | number {
  if (range) return clamp(scores[slug(name)] ?? Number(value), range.min, range.max);
  const word = words[slug(name)] ?? String(value);
  return !options || options.some((option) => option.value === word) ? word : String(value);
}

const valuesOf = (draft: Draft, recipe: Recipe) =>
  Object.fromEntries(fieldsOf(recipe).map((field) => [field.name, valueIn(draft, field)]));

export const itemsOf = ({ items }: Draft, { itemTypes }: Recipe): Draft["items"] =>
  items.filter(({ type, name }) => name && itemTypes.some((each) => each === type));

export function sketchOfDraft(draft: Draft, recipe: Recipe): Sketch {
  const values = valuesOf(draft, recipe);
  return {
    valueAt: (path) => values[path],
    countOf: (type) => draft.items.filter((item) => item.type === type).length,
  };
}

/** A player cannot have a copy of what they may not see. If the original is gone, its name is still kept. */
async function itemSource({ type, name, uuid }: Draft["items"][number], builder: User): Promise<object> {
  const original = uuid ? await fromUuid(uuid) : null;
  if (!(original instanceof Item) || original.type !== type || original.name !== name) return { type, name };
  const holder = game.packs.get(original.pack ?? "") ?? original;
  return holder.testUserPermission(builder, "LIMITED") ? game.items.fromCompendium(original) : { type, name };
}

/** With the same id, a second try finds the first. */
export async function createFromDraft(
  draft: Draft,
  recipe: Recipe,
  _id: string,
  builder: User,
): Promise<Actor | undefined> {
  const { name, concept, img } = draft;
  const sources = await Promise.all(itemsOf(draft, recipe).map((item) => itemSource(item, builder)));
  return createActor({
    _id,
    type: recipe.type,
    name,
    ...(img && { img, prototypeToken: { texture: { src: img } } }),
    system: foundry.utils.expandObject({ concept, ...valuesOf(draft, recipe) }),
    items: sources.map((source) => withDefaultPicture(source)),
  });
}
