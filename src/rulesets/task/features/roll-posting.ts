/** Posts what the roll dialog has planned, as a plain roll or a split one. */
import { postCard, type PostOptions } from "../../../core/chat/post";
import { asksOf } from "../../../core/data/card-facts";
import { TaskRollModel } from "../data/message/roll";
import { TaskSplitModel } from "../data/message/split";
import { type DialogState, isSplit } from "./deed-drafts";
import {
  boostsFor,
  carryFor,
  deedFor,
  deedsFor,
  endangersRoller,
  type Occasion,
  rollerFor,
  usesChip,
  victimFor,
} from "./roll-planning";

/** A challenged rival with no sheet has no actor to roll as, so its answer takes the name from the challenge. */
const sheetlessRoller = ({ actor, answering }: PostOptions) =>
  actor ? undefined : answering?.asks?.targets.find(({ uuid }) => !uuid);

export function postRoll(state: DialogState, occasion: Occasion, options: PostOptions): Promise<unknown> {
  const deeds = deedsFor(state, occasion);
  const challenged = deeds.map(({ rival }) => rival).filter((rival) => !!rival);
  const shared = {
    ...rollerFor(state, occasion),
    boosts: boostsFor(state, occasion),
    asks: challenged.length ? asksOf(challenged, options.mode) : null,
  };
  if (isSplit(state)) return postCard(TaskSplitModel, { ...shared, deeds }, options);

  const deed = deedFor(state, state, occasion);
  const actor = sheetlessRoller(options);
  const facts = {
    ...shared,
    ...deed,
    ...(endangersRoller(deed) && victimFor(state, occasion)),
    ...(actor && { actor }),
    chip: usesChip(state, occasion),
    attempt: occasion.retry?.attempt ?? 1,
    carry: carryFor(state, occasion),
    follows: occasion.retry?.follows ?? null,
  };
  return postCard(TaskRollModel, facts, options);
}
