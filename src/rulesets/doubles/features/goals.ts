/** Setting goals, meeting them, and claiming their Advancements (D19). */
import { nameOf, refTo } from "../../../core/actor-ref";
import { playersOf } from "../../../core/actors";
import { ask } from "../../../core/applications/question-dialog";
import { tellGM, tellOfGoal } from "../../../core/chat/lines";
import type { Mark } from "../../../core/ledger/receipt";
import { receiptUpdate } from "../../../core/ledger/updates";
import type { Changes } from "../../../foundry/documents";
import { refuseIf } from "../../../foundry/errors";
import { t } from "../../../foundry/text";
import { DoublesCharacterModel } from "../data/actor/character";
import { CrewModel } from "../data/actor/crew";
import { awardField, type Goal, type GoalKeeper, goalsOf } from "../data/actor/goal";

export function askForGoal(keeper: GoalKeeper, usualAward: number): Promise<void> {
  return ask({
    id: `goal-${keeper.parent.uuid}`,
    ruleSet: "doubles",
    title: t("doubles.goal.add"),
    fields: [
      { name: "name", label: t("doubles.goal.name"), value: "", required: true },
      { name: "award", label: t("doubles.advancements"), value: usualAward, range: awardField() },
    ],
    submit: ({ name, award }, key) => keeper.save({ [`goals.${key}`]: { name, award } }),
  });
}

const goalAt = (keeper: GoalKeeper, key: string): Goal | undefined => goalsOf(keeper).find((goal) => goal.key === key);

/** An award is a receipt under its goal's key, so it is given once. */
const awardKey = ({ key }: Goal) => `goal${key}`;

export const hasClaimed = (character: DoublesCharacterModel, goal: Goal): boolean =>
  awardKey(goal) in character.receipts;

const isOwed = (character: DoublesCharacterModel, goal: Goal): boolean =>
  goal.met && goal.award > 0 && !hasClaimed(character, goal);

function awardUpdate(character: DoublesCharacterModel, goal: Goal): Changes {
  if (hasClaimed(character, goal)) return {};
  // A rest folds away any receipt that has neither a card nor a mark.
  const mark: Mark = { kind: "goal", name: goal.name, tag: "", value: goal.award };
  return receiptUpdate(character, {
    [awardKey(goal)]: { label: goal.name, changes: { advancements: goal.award }, mark },
  });
}

export async function meetOwnGoal(character: DoublesCharacterModel, key: string): Promise<void> {
  const goal = goalAt(character, key);
  if (!goal || goal.met) return;
  const award = hasClaimed(character, goal) ? 0 : goal.award;
  await character.save({ [`goals.${key}.met`]: true }, awardUpdate(character, goal));
  await tellOfGoal(character.parent, goal.name, award, playersOf(character.parent));
}

/** Notes who the members are, so that a later one cannot claim it. Whoever earned it before it was reopened still has. */
function crewGoalUpdate(crew: CrewModel, goal: Goal): Changes {
  const earners = [...new Set([...goal.earners, ...Object.values(crew.members)])];
  return { [`goals.${goal.key}`]: { met: true, earners } };
}

export async function meetCrewGoal(crew: CrewModel, key: string): Promise<void> {
  const goal = goalAt(crew, key);
  if (!goal || goal.met) return;
  await crew.save(crewGoalUpdate(crew, goal));
  await tellOfGoal(crew.parent, goal.name, goal.award);
}

/** The GM owns every member, and so claims for all. */
async function meetAndAward(keeper: Actor, goal: Goal): Promise<void> {
  const character = DoublesCharacterModel.of(keeper);
  if (character) return meetOwnGoal(character, goal.key);
  const crew = CrewModel.of(keeper);
  await crew?.save(crewGoalUpdate(crew, goal));
  for (const member of crew?.characters ?? []) await member.save(awardUpdate(member, goal));
}

/** For the window that ends an evening. */
export function goalsOfParty(party: Actor[]) {
  const characters = party.map((actor) => DoublesCharacterModel.of(actor)).filter((character) => !!character);
  return [...CrewModel.inWorld(), ...characters].flatMap((keeper) =>
    goalsOf(keeper).map((goal) => ({
      key: `${keeper.parent.id}${goal.key}`,
      // A goal of one's own may be a secret from the other players.
      name: t("effect.line", {
        name: keeper.parent.name,
        label: keeper instanceof CrewModel ? goal.name : t("evening.ownGoal"),
      }),
      label: t("evening.goal", { name: keeper.parent.name, goal: goal.name, n: goal.award }),
      isMet: goal.met,
      meet: () => meetAndAward(keeper.parent, goal),
    })),
  );
}

/** Whether a crew's goal was reopened after all had claimed it, so that meeting it again gives nothing. */
export function hasPaidAll(crew: CrewModel, goal: Goal): boolean {
  const all = [...crew.characters, ...crew.earnersOf(goal)];
  return all.length > 0 && all.every((character) => hasClaimed(character, goal));
}

/** The crews' goals that a character has earned and has yet to claim, whether or not they are still a member. */
export function goalsOwedTo(character: DoublesCharacterModel): Goal[] {
  const owed = CrewModel.inWorld()
    .flatMap((crew) => goalsOf(crew).filter((goal) => crew.earnersOf(goal).includes(character)))
    .filter((goal) => isOwed(character, goal));
  // A copied crew repeats the goals that its original had met.
  return owed.filter(({ key }, index) => owed.findIndex((goal) => goal.key === key) === index);
}

/** For the Waiting list. */
export function awardsOwedTo(actor: Actor): { key: string; label: string }[] {
  const character = DoublesCharacterModel.of(actor);
  const goals = character ? goalsOwedTo(character) : [];
  return goals.map(({ key, name, award }) => ({ key, label: t("doubles.goal.claim", { name, n: award }) }));
}

/** An unclaimed award is kept nowhere but on its goal. */
export function whyCannotDrop(keeper: GoalKeeper, goal: Goal): string | undefined {
  const owed = keeper instanceof CrewModel ? keeper.earnersOf(goal).filter((each) => isOwed(each, goal)) : [];
  const names = owed.map(({ parent }) => nameOf(refTo(parent))).join(", ");
  return owed.length ? t("doubles.why.unclaimed", { names }) : undefined;
}

export async function askToDropGoal(keeper: GoalKeeper, key: string): Promise<void> {
  const goal = goalAt(keeper, key);
  if (!goal) return;
  refuseIf(whyCannotDrop(keeper, goal));
  const actor = keeper.parent;
  await ask({
    id: `drop-goal-${actor.uuid}`,
    ruleSet: "doubles",
    title: t("delete"),
    intro: t("sheet.confirmDelete", { name: goal.name }),
    verb: t("delete"),
    submit() {
      // A crew may have met it while the dialog was open.
      const current = CrewModel.of(actor) ?? keeper;
      refuseIf(whyCannotDrop(current, goalAt(current, key) ?? goal));
      return current.save({ [`goals.${key}`]: undefined });
    },
  });
}

export async function claimCrewGoal(character: DoublesCharacterModel, key: string): Promise<void> {
  const goal = goalsOwedTo(character).find((each) => each.key === key);
  if (!goal) return;
  await character.save(awardUpdate(character, goal));
  await tellGM(character.parent, t("told.claimed", { name: goal.name, n: goal.award }));
}
