import { ruleSets, ruleSetsInUse } from "../rule-sets";

/** Options for a "Create" dialog that leave out the types of unused rule sets, and keep those that modules add. */
export function withCreatableTypes(documentName: "Actor" | "Item", allTypes: string[], options: object = {}): object {
  const unused = ruleSets.filter((ruleSet) => !ruleSetsInUse().includes(ruleSet));
  const types = allTypes.filter(
    (type) => type !== "base" && !unused.some(({ models }) => type in models[documentName]),
  );
  // Foundry refuses an empty list.
  return types.length ? { types, ...options } : options;
}
