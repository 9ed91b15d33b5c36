/** Outcomes: as cards store them, as both dialogs edit them, and as the GM saves them for another day. */
import { name } from "../kit/card/facts";
import { everyone, systemOf } from "../kit/ledger/ledger";
import type { Actions } from "../kit/ui/panel";
import { isKnown, who } from "../kit/who";
import { type DataOf, flag, list, maybe, maybeInt, oneOf, shape } from "../platform/fields";
import { setting } from "../platform/settings";
import { isGM } from "../platform/system";
import { Refusal, t } from "../platform/text";
import { LIMITS } from "../rules";
import { MOST_PERIL } from "./character";
import { Clock } from "./clock";

export const KINDS = ["benefit", "consequence"] as const;

const terms = () => ({
  name: name(),
  kind: oneOf(KINDS),
  /** Null follows the Peril. */
  effect: maybeInt(0, MOST_PERIL),
  harms: flag(),
});
type Terms = DataOf<typeof terms>;

export const outcome = () => ({
  ...terms(),
  clock: maybe(who()),
  /** Asked for by the player, on top of the GM's stakes. */
  added: flag(),
});
export type Outcome = DataOf<typeof outcome>;

/** A row of the editor. Its clock is a UUID, and a row without a name is left out. */
export type Draft = Terms & { clock: string };

export const draft = (kind: Terms["kind"]): Draft => ({
  name: "",
  kind,
  effect: null,
  harms: kind === "consequence",
  clock: "",
});

export const outcomesFrom = (drafts: Draft[], added = false): Outcome[] =>
  drafts
    .filter((row) => row.name)
    .map((row) => ({
      ...row,
      added,
      harms: row.harms && row.kind === "consequence",
      clock: systemOf(Clock, row.clock)?.who ?? null,
    }));

/** What an Outcome puts at stake, in a few words. */
export function stakeView({ name, kind, effect, harms, clock, added }: Outcome) {
  const notes = [
    t(`action.kind.${kind}`),
    effect !== null && t("action.effectOf", { n: effect }),
    harms && t("action.harms"),
    clock && isKnown(clock) && t("action.clock.named", { name: clock.name }),
    added && t("action.added"),
  ];
  return { name, kind, notes: notes.filter(Boolean).join(" · ") };
}

const RECENT = 6;
const recent = setting("recentOutcomes", () => list(shape(terms())), { scope: "client" });
const saved = setting("savedOutcomes", () => list(shape(terms())));

const distinct = (rows: Terms[]) =>
  rows.filter((row, index) => rows.findIndex(({ name }) => name === row.name) === index);

const termsOf = ({ name, kind, effect, harms }: Terms): Terms => ({ name, kind, effect, harms });

/** The GM's saved Outcomes may give the plot away. */
const shortcuts = () => distinct([...(isGM() ? saved.get() : []), ...recent.get()]);

export const rememberOutcomes = (drafts: Draft[]) =>
  recent.set(distinct([...outcomesFrom(drafts).map(termsOf), ...recent.get()]).slice(0, RECENT));

/** The view of `action/stakes-editor`. */
export function editorView(drafts: Draft[]) {
  const clocks = everyone(Clock).filter((clock) => isGM() || clock.shown);
  const isSaved = (row: Terms) => saved.get().some(({ name }) => name === row.name);
  return {
    gm: isGM(),
    rows: drafts.map((row, index) => ({ ...row, n: index + 1, saved: isSaved(row) })),
    kinds: KINDS.map((value) => ({ value, label: t(`action.kind.${value}`) })),
    effects: Array.from({ length: MOST_PERIL + 1 }, (_, value) => ({
      value,
      label: t("action.effectOf", { n: value }),
    })),
    clocks: clocks.map(({ parent }) => ({ value: parent.uuid, label: parent.name })),
    shortcuts: shortcuts().map((row) => ({ ...row, saved: isGM() && isSaved(row) })),
  };
}

export const tooManyOutcomes = (outcomes: unknown[]): string | false =>
  outcomes.length > LIMITS.outcomes && t("action.why.tooMany", { limit: LIMITS.outcomes });

export const editorActions = (drafts: Draft[]): Actions => ({
  addOutcome: ({ key }) => drafts.push(draft(key === "consequence" ? key : "benefit")),
  removeOutcome: ({ key }) => drafts.splice(Number(key), 1),
  useOutcome({ key }) {
    const row = shortcuts()[Number(key)];
    const blank = drafts.findIndex(({ name, kind }) => !name && kind === row?.kind);
    if (row) drafts[blank < 0 ? drafts.length : blank] = { ...row, clock: "" };
  },
  saveOutcome({ key }) {
    const row = drafts[Number(key)];
    if (!row?.name) throw new Refusal("input.blank", { field: t("action.outcome", { n: Number(key) + 1 }) });
    const others = saved.get().filter(({ name }) => name !== row.name);
    return saved.set(others.length < saved.get().length ? others : [...others, termsOf(row)]);
  },
});
