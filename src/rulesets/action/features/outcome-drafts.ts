/** Outcomes as a dialog edits them, and as they are kept for another day. */
import { list, shape } from "../../../foundry/fields";
import { setting } from "../../../foundry/settings";
import { isGM } from "../../../foundry/system";
import type { OutcomeKind } from "../config";
import { ClockModel } from "../data/actor/clock";
import { type Outcome, type OutcomeTerms, outcomeTermsSchema } from "../data/message/outcome";

/** A row of the editor. Its clock is a UUID, and a row without a name is left out. */
export interface OutcomeDraft extends OutcomeTerms {
  /** Lets a choice stay on this row while others come and go. */
  id: string;
  clock: string;
  /** Whether the player asked for it. */
  added: boolean;
}

export const blankDraft = (kind: OutcomeKind): OutcomeDraft => ({
  id: foundry.utils.randomID(),
  name: "",
  kind,
  effect: null,
  harms: false,
  clock: "",
  added: false,
});

/** Fills the first blank row of its kind, or else adds one. */
export function fillFirstBlank(drafts: OutcomeDraft[], draft: OutcomeDraft): void {
  const blank = drafts.findIndex(({ name, kind }) => !name && kind === draft.kind);
  drafts[blank < 0 ? drafts.length : blank] = draft;
}

export const startingDrafts = (): OutcomeDraft[] => [blankDraft("benefit"), blankDraft("consequence")];

const termsOf = ({ name, kind, effect, harms }: OutcomeTerms): OutcomeTerms => ({ name, kind, effect, harms });

export const draftOf = (outcome: Outcome): OutcomeDraft => ({
  ...blankDraft(outcome.kind),
  ...outcome,
  clock: outcome.clock?.uuid ?? "",
});

export const namedDrafts = (drafts: OutcomeDraft[]): OutcomeDraft[] => drafts.filter(({ name }) => name);

export function outcomesFrom(drafts: OutcomeDraft[], { added = false } = {}): Outcome[] {
  return namedDrafts(drafts).map((draft) => ({
    ...termsOf(draft),
    added: added || draft.added,
    harms: draft.harms && draft.kind === "consequence",
    clock: ClockModel.of(draft.clock)?.ref ?? null,
  }));
}

const MOST_RECENT = 6;
const termsList = () => list(shape(outcomeTermsSchema()));
const recent = setting("recentOutcomes", termsList, "client");
const saved = setting("savedOutcomes", termsList);

const distinct = (rows: OutcomeTerms[]) =>
  rows.filter((row, index) => rows.findIndex(({ name }) => name === row.name) === index);

/** The Outcomes that are a click away. The GM's saved ones may give the plot away. */
export const outcomeShortcuts = (): OutcomeTerms[] => distinct([...(isGM() ? saved.get() : []), ...recent.get()]);

export const rememberOutcomes = (drafts: OutcomeDraft[]): Promise<unknown> =>
  recent.set(distinct([...outcomesFrom(drafts).map(termsOf), ...recent.get()]).slice(0, MOST_RECENT));

export const isSaved = ({ name }: OutcomeTerms): boolean => saved.get().some((row) => row.name === name);

export function toggleSaved(terms: OutcomeTerms): Promise<unknown> {
  const others = saved.get().filter(({ name }) => name !== terms.name);
  return saved.set(isSaved(terms) ? others : [...others, termsOf(terms)]);
}
