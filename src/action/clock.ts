import { bar, Ledger, type Limits, upTo } from "../kit/ledger/ledger";
import { type ActorKind, openSheet } from "../kit/sheet/actor-sheet";
import { ask } from "../kit/ui/ask";
import { type Who, whoIs } from "../kit/who";
import { createActor, write } from "../platform/documents";
import { int } from "../platform/fields";
import { withFields } from "../platform/models";
import { t } from "../platform/text";

const SIZES = [4, 6, 8].map((value) => ({ value, label: String(value) }));

/** A21. A clock is the GM's Actor, so that it takes receipts like any other. */
export class Clock extends withFields(Ledger, () => ({ size: int(4, 8), ticks: bar() })) {
  override get limits(): Record<string, Limits> {
    return { ticks: upTo(this.size) };
  }

  get shown(): boolean {
    return (this.parent.ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  get who(): Who {
    return { ...whoIs(this.parent), hidden: !this.shown };
  }

  override glance() {
    const label = t(this.shown ? "action.clock.shown" : "action.clock.hidden");
    return [{ label, value: `${this.counter("ticks").value}/${this.size}` }];
  }
}

export const clockKind: ActorKind<Clock> = {
  Model: Clock,
  template: "action/clock",
  size: { width: 360, height: "auto" },
  bars: ["ticks"],
  linked: true,
  carriesNothing: true,
  view: (clock) => ({ ticks: clock.counter("ticks"), sizes: SIZES }),
  actions: {
    show(clock, { value }) {
      const { OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
      return write(clock.parent, { default: value ? OBSERVER : NONE }, "ownership.");
    },
  },
};

export const newClock = () =>
  ask({
    id: "new-clock",
    ruleSet: "action",
    title: t("action.gm.clock"),
    questions: [
      { name: "name", label: t("sheet.name"), value: "" },
      { name: "size", label: t("action.clock.size"), value: 4, options: SIZES, min: 4, max: 8 },
    ],
    async submit({ name, size }) {
      openSheet(await createActor({ type: "actionClock", name: name || t("action.clock.name"), system: { size } }));
    },
  });
