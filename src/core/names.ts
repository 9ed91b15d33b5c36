/**
 * The names that the rule sets bring. Each adds its own entry from its `config.ts`, by declaration merging, so that a
 * misspelt rule set, counter or mark does not compile.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- the rule sets fill it
export interface RuleSetNames {}

export type RuleSetId = keyof RuleSetNames;

/** What is left of the uses of an Item with a rule of its own. */
export const usesCounter = (itemId: string) => `uses_${itemId}` as const;

/** A number on an actor that cards can change and Undo can give back. A name holds no dots. */
export type CounterName = RuleSetNames[RuleSetId]["counter"] | ReturnType<typeof usesCounter>;

/** Something written on an actor that is not a count: a Harm, held dice, a closed approach. */
export type MarkKind = RuleSetNames[RuleSetId]["mark"];
