/** The odds that a request shows: of one character's usual answer, and of a group's (D22). */
import { boostsFor } from "../../../core/applications/boost-picker";
import type { GroupLine, Trigger } from "../../../core/data/card-parts";
import { BaseProposalModel } from "../../../core/data/proposal";
import { t } from "../../../foundry/text";
import { doubles, group } from "../../../rules";
import { DoublesCharacterModel } from "../data/actor/character";
import type { DoublesRequestModel } from "../data/message/request";
import { poolOf, settingsOf } from "../data/message/roll-facts";
import { factsFor } from "./roll-planning";
import { defaultState } from "./roll-state";

/** With the score that they proposed, or else the one suggested, or else their best Attribute. */
export function usualAnswer(request: DoublesRequestModel, uuid: string | undefined) {
  const character = DoublesCharacterModel.of(uuid);
  if (!character || request.resultHidden) return undefined;
  const proposal = BaseProposalModel.of(request.proposal);
  const wanted = [proposal?.actor?.uuid === uuid && proposal?.using, request.suggested, character.bestAttribute];
  const rating = wanted.map((each) => character.ratings.find(({ key }) => key === each)).find((each) => !!each);
  if (!rating) return undefined;
  const boosts = boostsFor(character.parent, request, [rating.key, "difficulty"]);
  const occasion = { character, request, boosts };
  const facts = factsFor({ ...defaultState(occasion), score: rating.key }, occasion);
  const { pool } = poolOf(facts);
  return {
    name: rating.label,
    pool,
    chance: doubles.odds({ pool, difficulty: request.correctedDifficulty }, settingsOf(facts)),
  };
}

/** Each member's chance of success, which is 1 or 0 once they have rolled. Nothing, if this user may not know one. */
function memberChances(request: DoublesRequestModel): number[] | undefined {
  const chances = request.members.map(({ actor, answer }) => {
    if (!answer) return usualAnswer(request, actor.uuid)?.chance;
    return answer.triggersMet.length ? Number(answer.triggersMet.includes("success")) : undefined;
  });
  return chances.length && chances.every((chance) => chance !== undefined) ? chances : undefined;
}

/** Once every member has rolled. */
export function groupVerdict(request: DoublesRequestModel): Exclude<Trigger, "critical"> | undefined {
  if (request.group === "none" || request.members.some(({ answer }) => !answer)) return undefined;
  const successes = memberChances(request);
  return successes && (group.grade(successes, request.group) ? "success" : "failure");
}

export function groupLines(request: DoublesRequestModel): GroupLine[] {
  const verdict = groupVerdict(request);
  if (verdict) return [{ label: t("group.together"), verdict: t(`doubles.verdict.${verdict}`), tone: verdict }];
  const chances = memberChances(request);
  if (!chances || request.group === "none") return [];
  return [{ label: t("group.chance"), chance: group.chance(chances, request.group) }];
}
