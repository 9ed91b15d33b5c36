import { CHALLENGE_TYPE } from "../data/challenge";
import { CLOCK_TYPE } from "../data/clock";
import { ruleSets, ruleSetsInUse } from "../rule-sets";

/** Options for a "Create" dialog that leave out the types of unused rule sets, and keep those that modules add. */
export function withCreatableTypes(documentName: "Actor" | "Item", allTypes: string[], options: object = {}): object {
  const unused = ruleSets.filter((ruleSet) => !ruleSetsInUse().includes(ruleSet));
  const isUnused = (type: string) => type !== CLOCK_TYPE && unused.some(({ models }) => type in models[documentName]);
  // A challenge is made in the request dialog, which knows what it must hold.
  const types = allTypes.filter((type) => type !== "base" && type !== CHALLENGE_TYPE && !isUnused(type));
  // Foundry refuses an empty list.
  return types.length ? { types, ...options } : options;
}
