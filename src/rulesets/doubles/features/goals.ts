/** Setting goals, meeting them, and claiming their Advancements (D19). */
import { ask } from "../../../core/applications/question-dialog";
import type { Mark } from "../../../core/ledger/receipt";
import { receiptUpdate } from "../../../core/ledger/updates";
import type { Changes } from "../../../foundry/documents";
import { t } from "../../../foundry/text";
import type { DoublesCharacterModel } from "../data/actor/character";
import { CrewModel } from "../data/actor/crew";
import { awardField, type Goal, type GoalKeeper, goalsOf } from "../data/actor/goal";

export const askForGoal = (keeper: GoalKeeper, usualAward: number): Promise<void> =>
  ask({
    id: `goal-${keeper.parent.uuid}`,
    ruleSet: "doubles",
    title: t("doubles.goal.add"),
    fields: [
      { name: "name", label: t("doubles.goal.name"), value: "", required: true },
      { name: "award", label: t("doubles.advancements"), value: usualAward, range: awardField() },
    ],
    submit: ({ name, award }) => keeper.save({ [`goals.${foundry.utils.randomID()}`]: { name, award, met: false } }),
  });

export const dropGoal = (keeper: GoalKeeper, key: string): Promise<void> =>
  keeper.save({ [`goals.${key}`]: undefined });

/** An award is a receipt under its goal's key, so it is given once. */
const awardKey = ({ key }: Goal) => `goal${key}`;

export const hasClaimed = (character: DoublesCharacterModel, goal: Goal): boolean =>
  awardKey(goal) in character.receipts;

export const hasEarned = ({ parent }: DoublesCharacterModel, { met, earners }: Goal): boolean =>
  met && (!earners.length || earners.includes(parent.uuid));

function awardUpdate(character: DoublesCharacterModel, goal: Goal): Changes {
  if (hasClaimed(character, goal)) return {};
  // A rest folds away any receipt that has neither a card nor a mark.
  const mark: Mark = { kind: "goal", name: goal.name, tag: "", value: goal.award };
  return receiptUpdate(character, {
    [awardKey(goal)]: { label: goal.name, changes: { advancements: goal.award }, mark },
  });
}

export async function meetOwnGoal(character: DoublesCharacterModel, key: string): Promise<void> {
  const goal = goalsOf(character).find((each) => each.key === key);
  if (goal) await character.save({ [`goals.${key}.met`]: true }, awardUpdate(character, goal));
}

/** Notes who the members are, so that one who joins later cannot claim it. */
export const meetCrewGoal = (crew: CrewModel, key: string): Promise<void> =>
  crew.save({ [`goals.${key}`]: { met: true, earners: Object.values(crew.members) } });

/** The goals that a character's crews have met, and that the character has yet to claim. */
export function goalsOwedTo(character: DoublesCharacterModel): Goal[] {
  return CrewModel.inWorld()
    .filter(({ characters }) => characters.includes(character))
    .flatMap(goalsOf)
    .filter((goal) => hasEarned(character, goal) && !hasClaimed(character, goal));
}

export async function claimCrewGoal(character: DoublesCharacterModel, key: string): Promise<void> {
  const goal = goalsOwedTo(character).find((each) => each.key === key);
  if (goal) await character.save(awardUpdate(character, goal));
}
