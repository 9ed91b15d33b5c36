/** The parts of the roll dialog's context that take some working out. */
import { refTo } from "../../../core/actor-ref";
import { isStanding, knownActors } from "../../../core/actors";
import { aboutEntry } from "../../../core/applications/about";
import { isCharacterOf } from "../../../core/data/actor";
import type { BaseItemModel } from "../../../core/data/item";
import { type Option, t, toOptions } from "../../../foundry/text";
import { action, LIMITS } from "../../../rules";
import { type Attribute, type Distinction, DISTINCTIONS } from "../config";
import { ActionCharacterModel } from "../data/actor/character";
import { AbilityModel, ActionGearModel, AptitudeModel, KnowledgeModel } from "../data/item/items";
import { ActionRoll } from "../dice/action-roll";
import type { DialogState } from "../features/roll-state";
import { actionList } from "../settings";

/** The first three dice have names; the rest have numbers. */
const RANKS = [0, 1, 2] as const;

function oddsRows(attempt: action.Attempt) {
  return action
    .odds(attempt)
    .map((odds, rank) => ({ ...odds, label: t(`action.rank.${RANKS[rank] ?? 3}`, { n: rank + 1 }) }));
}

/** The odds of each result die, now and with each of A15's two ways to another die. */
export function oddsContext(attempt: Required<action.Attempt>) {
  const pool = ActionRoll.poolFor(attempt);
  const whatIf = [];
  if (pool.dice < LIMITS.dice) {
    whatIf.push({ label: t("action.odds.die"), rows: oddsRows({ ...attempt, bonus: attempt.bonus + 1 }) });
  }
  if (pool.dice < LIMITS.dice && attempt.outcomes < LIMITS.outcomes) {
    whatIf.push({ label: t("action.odds.outcome"), rows: oddsRows({ ...attempt, outcomes: attempt.outcomes + 1 }) });
  }
  return { ...pool, rows: oddsRows(attempt), whatIf };
}

function helpOptions(roller: Actor, { help: chosen, automatic }: DialogState) {
  const isOnSameSide = (actor: Actor) => actor.hasPlayerOwner === roller.hasPlayerOwner;
  const canHelp = (actor: Actor) => actor === roller || (isOnSameSide(actor) && isStanding(actor));
  const friends = knownActors(isCharacterOf("action")).filter(canHelp);
  const optionFor = (way: "assist" | "edge", from: Actor) => ({
    value: `${way} ${from.uuid}`,
    label: t(`action.source.${way}`, { name: refTo(from).name }),
  });
  // An Edge that is spent while it is chosen stays in the list, so that the dialog can say so.
  const offersEdge = (actor: Actor) =>
    chosen === `edge ${actor.uuid}` || ActionCharacterModel.of(actor)?.counter("edge").value;
  return [
    ...friends.filter((actor) => actor !== roller).map((actor) => optionFor("assist", actor)),
    ...(automatic ? [] : friends.filter(offersEdge)).map((actor) => optionFor("edge", actor)),
  ];
}

/** An Item that gives by a rule of its own is offered apart from these. */
const itemOptions = (items: BaseItemModel[]) =>
  items
    .filter((item) => !item.givesByOwnRule)
    .map(({ id, name, parent }) => ({ value: id, label: name, img: parent.img }));

/** What a character can bring to the roll (A15, A19, A22). */
export function characterContext(character: ActionCharacterModel, state: DialogState) {
  const { parent: actor, distinctions } = character;
  const shiftingItems = [...AptitudeModel.ownedBy(actor), ...KnowledgeModel.ownedBy(actor)];
  // As with an Edge, a Drama that is used up while it is chosen stays in the list.
  const isUnused = (slot: Distinction) => distinctions[slot] && !character.counter(`${slot}Drama`).value;
  const dramas = DISTINCTIONS.filter((slot) => isUnused(slot) || slot === state.drama);
  return {
    actions: character.actions.map(({ key, label, dots }) => ({ value: key, label: `${label} ${"●".repeat(dots)}` })),
    aboutAction: aboutEntry(actionList, state.action, "action"),
    closed: character.closedApproaches,
    helps: helpOptions(actor, state),
    abilities: itemOptions(AbilityModel.ownedBy(actor)),
    gear: itemOptions(ActionGearModel.ownedBy(actor)),
    shifts: [...itemOptions(shiftingItems), { value: "setup", label: t("action.source.setup") }],
    dramas: toOptions(dramas, (slot) => distinctions[slot]),
  };
}

/** The Outcomes that a shift can go on. If the one that it is on has gone, the list opens on a prompt. */
export function outcomeOptions(outcomes: Option<string>[], chosen = ""): Option<string>[] {
  const hasGone = !!chosen && !outcomes.some(({ value }) => value === chosen);
  return hasGone ? [{ value: chosen, label: t("action.shift.pick") }, ...outcomes] : outcomes;
}

export function harmsContext(
  character: ActionCharacterModel,
  attribute: Attribute,
  state: DialogState,
  outcomes: Option<string>[],
) {
  return character.harmsOn(attribute).map(({ key, name, slot }) => {
    const options = outcomeOptions(outcomes, state.worsens[key]);
    return {
      key,
      name,
      words: t(`action.penalty.${slot === 1 || slot === 2 ? slot : 3}`, { name }),
      waived: state.waived[key],
      choosesOutcome: slot === 1 && !state.waived[key] && options.length > 1,
      outcome: state.worsens[key],
      options,
    };
  });
}
