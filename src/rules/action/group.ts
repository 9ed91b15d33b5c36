// A23: a group has one grade for each benefit.
import * as group from "../group";
import { type Grade, GRADES } from "./grade";

export type Chances = Record<Grade, number>;

/** The chances of a member whose die is already known. */
export const certainly = (grade: Grade): Chances => ({ failure: 0, partial: 0, success: 0, [grade]: 1 });

export function groupGrade(grades: readonly Grade[], rule: group.Rule): Grade {
  const ranks = grades.map((grade) => GRADES.indexOf(grade));
  return GRADES[group.grade(ranks, rule)] ?? "failure";
}

/** The chance that the group's grade is a partial success or better, and that it is a success. */
export function groupOdds(members: readonly Chances[], rule: group.Rule): { partial: number; success: number } {
  const reaching = (chanceOf: (member: Chances) => number) => group.chance(members.map(chanceOf), rule);
  return { partial: reaching(({ failure }) => 1 - failure), success: reaching(({ success }) => success) };
}
