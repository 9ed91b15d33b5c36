/** The odds on a request's card: those of each one-click roll, and those of a group. */
import { type ActorRef, isKnown } from "../../../core/actor-ref";
import type { GroupLine } from "../../../core/data/card-parts";
import { actorAt } from "../../../foundry/documents";
import { signed, t } from "../../../foundry/text";
import { task } from "../../../rules";
import { isSuccess, TONES, verdictName } from "../config";
import { difficultyInView, groupOutcome, memberVerdict, shownThrow } from "../data/message/group-effort";
import type { TaskRequestModel } from "../data/message/request";
import { difficultyOf, furtherDice } from "../data/message/roll-facts";
import { oddsOf } from "../dice/odds";
import {
  AS_SUGGESTED,
  occasionOf,
  oneClickRoll,
  type PlannedRoll,
  proposalOf,
  suggestedPicks,
} from "../features/answering";
import { currentRules } from "../settings";

function rollContext(request: TaskRequestModel, { facts, deed, pool }: PlannedRoll) {
  const dice = t("dice", { n: pool.dice });
  return {
    pool: pool.points ? `${dice} ${signed(pool.points)}` : dice,
    odds: !request.keepsDifficulty && oddsOf(pool, difficultyInView(facts, deed, request), facts.rules),
  };
}

/** For `one-click`. The roster has the button for a proposed roll, so that needs only its odds. */
export function oneClickContext(request: TaskRequestModel, actor: Actor | undefined) {
  const occasion = occasionOf(request, actor);
  const proposal = proposalOf(occasion);
  const differs = suggestedPicks(occasion).some((key) => !proposal?.plan.picks[key]);
  const isOffered = differs || (!proposal && request.group !== "none");
  const proposed = proposal && oneClickRoll(occasion);
  const offered = isOffered && oneClickRoll(occasion, { asProposed: false });
  return {
    asProposed: proposed && rollContext(request, proposed),
    atOnce: offered && { ...rollContext(request, offered), key: AS_SUGGESTED, isSuggested: differs },
  };
}

/** One who has yet to roll. The odds would tell a player what is on the sheet of one of the GM's characters. */
function waitingMember(request: TaskRequestModel, ref: ActorRef): task.Member | undefined {
  const actor = isKnown(ref) ? actorAt(ref.uuid) : undefined;
  const mayKnow = actor?.hasPlayerOwner || actor?.testUserPermission(game.user, "OBSERVER");
  const planned = mayKnow && oneClickRoll(occasionOf(request, actor));
  if (!planned) return undefined;
  const { facts, deed, pool } = planned;
  if (!request.fixed) return { side: pool, harder: { dice: furtherDice(facts, deed) } };
  return { side: pool, harder: { points: difficultyOf(facts, deed).points - task.rung(request.difficulty).target } };
}

function groupDifficulty(request: TaskRequestModel): task.Unrolled {
  const { fixed, difficulty } = request;
  const total = fixed ? task.rung(difficulty).target : shownThrow(request)?.total;
  return total === undefined ? { dice: difficulty } : { dice: 0, points: total };
}

function groupChance(request: TaskRequestModel): number | undefined {
  const { group, members } = request;
  const known = members
    .map(({ actor, answer }) => (answer ? memberVerdict(answer) : waitingMember(request, actor)))
    .filter((member) => !!member);
  if (group === "none" || !known.length || known.length < members.length) return undefined;
  return task.groupChance(known, groupDifficulty(request), group, currentRules());
}

/** Nothing, while any part of it is out of this user's sight. */
export function groupLinesOf(request: TaskRequestModel): GroupLine[] {
  if (request.group === "none" || request.keepsDifficulty || request.settled || request.isCalledOff) return [];
  const outcome = groupOutcome(request);
  if (outcome) {
    const { verdict, verdicts } = outcome;
    const label = t("task.group.count", { n: verdicts.filter(isSuccess).length, all: verdicts.length });
    return [{ label, verdict: verdictName(verdict), tone: TONES[verdict] }];
  }
  const chance = groupChance(request);
  return chance === undefined ? [] : [{ label: t("task.group.chance"), chance }];
}
