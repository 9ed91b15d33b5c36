/** What may be corrected or overruled on a deed. */
import { eitherWay } from "../../../../core/data/fields";
import type { FormField } from "../../../../core/data/form-field";
import { type KeyPart, t, toOptions } from "../../../../foundry/text";
import { LIMITS } from "../../../../rules";
import { verdictName, VERDICTS } from "../../config";
import { targetField } from "./deed";
import { difficultyOf, type RollerFacts } from "./roll-facts";
import { type ResolvedDeed, turnsOf } from "./roll-resolution";
import { difficultyField } from "./terms";

/** On a split roll, each field says which deed it is about. */
function naming({ deed, part }: ResolvedDeed, name: KeyPart<"task.amend.">): Pick<FormField, "name" | "label"> {
  const label = t(`task.amend.${name}`);
  return { name: name + part, label: part && deed.label ? `${deed.label}: ${label}` : label };
}

function difficultyCorrection(facts: RollerFacts, resolved: ResolvedDeed): FormField {
  const { deed } = resolved;
  if (deed.target !== null) return { ...naming(resolved, "target"), value: deed.target, range: targetField() };
  return { ...naming(resolved, "difficulty"), value: difficultyOf(facts, deed).asked, range: difficultyField() };
}

export function deedCorrections(facts: RollerFacts, resolved: ResolvedDeed): FormField[] {
  const own = [
    { ...naming(resolved, "dice"), value: 0, range: eitherWay(LIMITS.dice) },
    { ...naming(resolved, "points"), value: 0, range: eitherWay(LIMITS.points) },
  ];
  // A group has one throw, which no single answer may change.
  if (resolved.deed.kind === "contest" || resolved.deed.sharedThrow) return own;
  return [...own, { ...difficultyCorrection(facts, resolved), secret: true }];
}

export function deedRulings(resolved: ResolvedDeed): FormField[] {
  const { earned } = resolved;
  if (!earned) return [];
  const verdict = { ...naming(resolved, "result"), value: earned.verdict, options: toOptions(VERDICTS, verdictName) };
  const turns = turnsOf(resolved);
  if (!turns) return [verdict];
  return [verdict, { ...naming(resolved, "turns"), value: turns, range: { min: 1, max: LIMITS.points } }];
}
