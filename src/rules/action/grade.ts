import * as check from "../check";

export const GRADES = ["failure", "partial", "success"] as const;
export type Grade = (typeof GRADES)[number];

export interface Outcome {
  kind: "benefit" | "consequence";
  grade: Grade;
  effect: number;
}

/** A7 */
export function grade(face: number): Grade {
  if (check.face("face", face) === 6) return "success";
  return face > 3 ? "partial" : "failure";
}

/** A16: the grade after a Push. */
export function lift(grade: Grade): Grade {
  return check.oneOf("grade", grade, GRADES) === "failure" ? "partial" : "success";
}

/** A12, A21: how much of an Outcome's Effect lands, as a level of Harm or as ticks of a clock. */
export function landed(outcome: Outcome): number {
  const { kind, grade, effect } = check.object("outcome", outcome);
  const level = check.points("effect", effect) - (check.oneOf("grade", grade, GRADES) === "partial" ? 1 : 0);
  if (check.oneOf("kind", kind, ["benefit", "consequence"]) === "benefit") {
    return grade === "failure" ? 0 : Math.max(1, level);
  }
  return grade === "success" ? 0 : Math.max(0, level);
}

/** How a roll went as a whole: the best grade among its benefits, or among its consequences if it has no benefit. */
export function overall(outcomes: readonly { kind: Outcome["kind"]; grade: Grade | undefined }[]): Grade | undefined {
  const benefits = outcomes.filter(({ kind }) => kind === "benefit");
  const judged = benefits.length ? benefits : outcomes;
  return GRADES.findLast((each) => judged.some(({ grade }) => grade === each));
}
