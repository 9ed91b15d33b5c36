/**
 * The names that the rule sets bring. Each adds its own entry from its `config.ts`, by declaration merging, so that a
 * misspelt rule set, counter or mark does not compile.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- the rule sets fill it
export interface RuleSetNames {}

export type RuleSetId = keyof RuleSetNames;

/** A number on an actor that cards can change and Undo can give back. A name holds no dots. */
export type CounterName = RuleSetNames[RuleSetId]["counter"];

/** Something written on an actor that is not a count: a Harm, held dice, a closed approach. */
export type MarkKind = RuleSetNames[RuleSetId]["mark"];
