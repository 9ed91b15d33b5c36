/** What a card's model hands to the shared code: its effects, its narration, and the context of its template. */
import type { KeyPart, TextKey } from "../../foundry/text";
import type { ActorRef } from "../actor-ref";
import type { LedgerEntry } from "../ledger/receipt";
import type { RuleSetId } from "../names";

/** Something that a card does to an actor. Whoever owns that actor gets the button. */
export interface CardEffect extends LedgerEntry {
  /** Unique on its card, and without dots. */
  key: string;
  /** An effect on no one, as on a roll with no sheet, is left out. */
  on: ActorRef | null;
  /** A price, which tells nothing of the result. The roller's own is paid with the click that incurs it. */
  cost?: boolean;
  /** Something else of the roller's own that needs no second click. */
  auto?: boolean;
  /** The source of an Item to grant. It takes the card's id, and is its own receipt until it is deleted. */
  item?: object;
  /** The UUID of an Item whose Active Effects and flags the granted one takes, if it is still there. */
  original?: string;
  gmOnly?: boolean;
  /** Of no interest once it is applied, as the dice that are held. It is then folded away. */
  bookkeeping?: boolean;
  /** Why it cannot be applied as it is, if it cannot. */
  whyNotApply?: string;
  /** Why it can no longer be undone, if it cannot. */
  whyNotUndo?: string;
}

/** A passage of narration that a card holds. Without a teller it is the GM's, who may ask the roller. */
export interface Passage {
  slot: string;
  label: string;
  teller?: ActorRef | null;
  /** Whether it is the card's last step, which is never folded away. */
  isEnding?: boolean;
}

/** How a roll went, for what an Item's rule or a clock makes of it. A roll may be several of these, or none. */
export type Trigger = "success" | "failure" | "critical";

/** One thing that a group tries: its exact chance until all have rolled, and then its verdict. */
export interface GroupLine {
  label: string;
  chance?: number;
  verdict?: string;
  tone?: "success" | "partial" | "failure";
}

/** Who did what to whom in an attack or a contest, as far as this user may know. Both of its cards say the same. */
export interface Exchange {
  /** Who began it. */
  from: ActorRef | null;
  to: ActorRef | null;
  verb: KeyPart<"exchange.verb.">;
  /** What came of it, such as "2 damage". Whatever is blank is left out. */
  details?: unknown[];
}

/** A line of a card's working, or of a dialog's. */
export interface WorkingLine {
  label: string;
  value?: string | number;
}

/** The context of a card's template. The frame around it shows these three, and folds the last two away. */
export interface CardContext {
  /** Whatever is not a text is left out. */
  tags?: unknown[];
  working?: WorkingLine[];
  buttons?: { action: string; label: TextKey }[];
  [name: string]: unknown;
}

/**
 * Handlers by the `data-action` of a button, as in an application's `actions`: `this` is the card. They run one at a
 * time, each on the card as it then stands.
 */
export type CardActions = Record<string, (this: never, event: MouseEvent, target: HTMLElement) => unknown>;

/** Something that a card leaves open for its roller. */
export interface CardLooseEnd {
  /** Unique on its card. */
  key: string;
  kind: KeyPart<"ends.kind.">;
  text: string;
}

/** The same, or one on a sheet, as the GM's lists have it. Its key is unique in the world. */
export interface LooseEnd extends CardLooseEnd {
  on: ActorRef | null;
  ruleSet: RuleSetId | undefined;
  /** Whether it is on a sheet, where it lasts however often it comes up. */
  isLasting: boolean;
}
