/** Action's constants, and their names in words. */
import type { Mark } from "../../core/ledger/receipt";
import { t, toOptions } from "../../foundry/text";

export const ATTRIBUTES = ["body", "mind", "social"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const DISTINCTIONS = ["first", "second", "third"] as const;
export type Distinction = (typeof DISTINCTIONS)[number];

/** The counter of a Distinction's one use an episode, in either way. */
export type DistinctionUse = `${Distinction}${"Comedy" | "Drama"}`;

export const DISTINCTION_USES = DISTINCTIONS.flatMap((slot): DistinctionUse[] => [`${slot}Comedy`, `${slot}Drama`]);

declare module "../../core/names" {
  interface RuleSetNames {
    action: { counter: "stress" | "edge" | "ticks" | DistinctionUse; mark: "harm" | "closed" };
  }
}

export const ITEM_TYPES = ["actionAbility", "actionAptitude", "actionKnowledge", "actionGear"] as const;

export const OUTCOME_KINDS = ["benefit", "consequence"] as const;
export type OutcomeKind = (typeof OUTCOME_KINDS)[number];

/** The ways to pay for a Push. */
export const PAYMENTS = ["edge", "bargain", "resist"] as const;
export type Payment = (typeof PAYMENTS)[number];

/** Peril, Effect and Harm share one scale. */
export const LEVELS = [0, 1, 2, 3, 4] as const;
export const HIGHEST_LEVEL = 4;
export const LESSER_PERIL = 1;
export const MODERATE_PERIL = 2;

export const MOST_STRESS = 6;

/** A Harm's tag is its Attribute. This one counts on every roll (A18), and is named in the reader's language. */
export const STRESSED: Mark = { kind: "harm", name: "", tag: "stressed", value: 2 };

export const asAttribute = (key: unknown): Attribute | undefined => ATTRIBUTES.find((each) => each === key);

export const asDistinction = (key: unknown): Distinction | undefined => DISTINCTIONS.find((each) => each === key);

export const attributeName = (attribute: Attribute): string => t(`action.list.${attribute}`);

export const attributeOptions = () => toOptions(ATTRIBUTES, attributeName);

export const perilName = (level: number): string => t(`action.peril.${LEVELS[level] ?? HIGHEST_LEVEL}`);

export const perilTag = (level: number): string => t("action.peril.tag", { name: perilName(level) });

export const perilOptions = () => toOptions(LEVELS, perilName);

export const paymentOptions = () => toOptions(PAYMENTS, (payment) => t(`action.pay.${payment}`));
