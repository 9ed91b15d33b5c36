/** The whole pool that the roll dialog's choices make, before any of it is held. */
import { activeChange } from "../../../core/active-effects";

import type { BaseItemModel } from "../../../core/data/item";
import { fitName } from "../../../core/text-limits";
import { asScore } from "../config";
import { DoublesCharacterModel } from "../data/actor/character";
import type { PropModel } from "../data/item/prop";
import { joinNamed, type Named, nothingNamed } from "../data/message/named";
import type { PoolFacts, RollFacts } from "../data/message/roll-facts";
import { type Word, wordFor } from "../data/message/wording";
import { type DialogState, isInConflict, type Occasion, PLAIN_TOOLS, targetOf, usesHeldDice } from "./roll-state";

/** Being prone is offered as a trait, under this key. */
const PRONE = "prone";

function proneTrait(state: DialogState, { character }: Occasion) {
  if (!character?.conditions.includes("prone")) return [];
  return [{ key: PRONE, name: wordFor("prone"), theirs: false, dice: state.traits[PRONE] ?? -1 }];
}

function rivalTraits(state: DialogState, occasion: Occasion) {
  const rival = DoublesCharacterModel.of((occasion.challenge?.actor ?? targetOf(state, occasion))?.uuid);
  return rival?.isReadable ? rival.traits : [];
}

/** The roller's traits, then the rival's if this user may read them or the GM has offered them (D2). */
export function traitsAtHand(state: DialogState, occasion: Occasion) {
  const own = (occasion.character?.traits ?? [])
    .filter(({ givesByOwnRule }) => !givesByOwnRule)
    .map(({ id, name, wound, parent }) => ({
      key: id,
      name,
      img: parent.img,
      theirs: false,
      dice: state.traits[id] ?? (wound ? -1 : 0),
    }));
  const theirs = rivalTraits(state, occasion).map(({ id, name, parent }) => ({
    key: `rival${id}`,
    name,
    img: parent.img,
    theirs: true,
    dice: state.traits[`rival${id}`] ?? 0,
  }));
  const offered = (occasion.request?.rivalTraits ?? []).map((name) => {
    // By name, since the GM may change the list while the dialog is open.
    const key = `offered${encodeURIComponent(name).replace(/\W/g, "_")}`;
    return { key, name, theirs: true, dice: state.traits[key] ?? 0 };
  });
  return [...proneTrait(state, occasion), ...own, ...theirs, ...offered];
}

export const chosenProp = (state: DialogState, { character }: Occasion): PropModel | undefined =>
  character?.tools.find(({ parent }) => parent.uuid === state.tool);

/** The Powers, the tool and the traits, of either side, that the pool is made with. */
export function itemsInPool(state: DialogState, occasion: Occasion): BaseItemModel[] {
  const { character } = occasion;
  if (!character || usesHeldDice(state, occasion)) return [];
  const counted = traitsAtHand(state, occasion)
    .filter(({ dice }) => dice)
    .map(({ key }) => key);
  return [
    ...character.powers.filter(({ id }) => id === state.score || state.draws[id]),
    ...character.tools.filter(({ parent }) => parent.uuid === state.tool),
    ...character.traits.filter(({ id }) => counted.includes(id)),
    ...rivalTraits(state, occasion).filter(({ id }) => counted.includes(`rival${id}`)),
  ];
}

function namedOf(state: DialogState, occasion: Occasion): Named {
  const traits = traitsAtHand(state, occasion);
  const worth = (dice: number) => traits.filter((trait) => trait.dice === dice).map(({ name }) => fitName(name));
  return joinNamed({ helping: worth(1), hindering: worth(-1) }, occasion.request?.named, state.named);
}

function toolOf(state: DialogState, occasion: Occasion): PoolFacts["tool"] {
  const prop = chosenProp(state, occasion);
  if (prop) return { name: fitName(prop.name), state: prop.damaged ? "damaged" : "helps" };
  return { name: "", state: PLAIN_TOOLS.find((tool) => tool === state.tool) ?? "none" };
}

const effectOnScore = (state: DialogState, { character }: Occasion) =>
  character && activeChange(character.parent, `scores.${state.score}`);

/** Without its Active Effects, which the working lists by name. */
function scoreOf(state: DialogState, occasion: Occasion): PoolFacts["score"] {
  const rating = occasion.character?.ratings.find(({ key }) => key === state.score);
  if (!rating) return { name: "", dice: state.pool };
  return { name: fitName(rating.label), dice: rating.dice - (effectOnScore(state, occasion)?.by ?? 0) };
}

/** The dice that have no name but the system's. */
function plainDice(state: DialogState, { character }: Occasion): { word: Word; dice: number }[] {
  const round = isInConflict(state) ? character?.diceInRound() : undefined;
  const all = [
    { word: "otherDice", dice: state.bonus },
    { word: "spent", dice: -(round?.spent ?? 0) },
    { word: "spare", dice: round?.spare ?? 0 },
  ] as const;
  return all.filter(({ dice }) => dice);
}

function modifiersOf(state: DialogState, occasion: Occasion): PoolFacts["modifiers"] {
  const { character } = occasion;
  const effect = effectOnScore(state, occasion);
  const modifiers: PoolFacts["modifiers"] = [];
  const add = (name: string, dice: number, power = "") => dice && modifiers.push({ name: fitName(name), dice, power });

  if (effect) add(effect.name, effect.by);
  for (const { id, name, counterName } of character?.pools ?? []) {
    add(name, Math.min(state.draws[id] ?? 0, character?.counter(counterName).value ?? 0), id);
  }
  for (const { word, dice } of plainDice(state, occasion)) add(wordFor(word), dice);
  return modifiers;
}

/** Which of the names in `formPool` are the system's own. */
export function wordsOfPool(state: DialogState, occasion: Occasion): Word[] {
  if (usesHeldDice(state, occasion)) return ["heldDice"];
  const words = plainDice(state, occasion).map(({ word }) => word);
  const score = occasion.character && asScore(state.score);
  if (score) words.push(score);
  if (proneTrait(state, occasion).length) words.push("prone");
  return words;
}

export function formPool(
  state: DialogState,
  occasion: Occasion,
): Pick<PoolFacts, "score" | "named" | "tool" | "modifiers"> & Pick<RollFacts, "boosts"> {
  const { boosts = [] } = occasion;
  if (usesHeldDice(state, occasion)) {
    const score = { name: wordFor("heldDice"), dice: occasion.character?.diceInRound().held ?? 0 };
    return {
      score,
      named: nothingNamed(),
      tool: { name: "", state: "none" },
      modifiers: [],
      boosts: boosts.filter(({ gives }) => gives !== "dice"),
    };
  }
  return {
    score: scoreOf(state, occasion),
    named: namedOf(state, occasion),
    tool: toolOf(state, occasion),
    modifiers: modifiersOf(state, occasion),
    boosts,
  };
}
