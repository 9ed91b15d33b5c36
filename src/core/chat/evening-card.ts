import { type DataOf, list, maybe, type Schema, shape, text } from "../../foundry/fields";
import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { LIMITS } from "../../rules/limits";
import { actorRefSchema, nameOf, portraitOf } from "../actor-ref";
import { BaseCardModel, type CardMetadata } from "../data/card";
import type { CardContext } from "../data/card-parts";
import { IllegalCard } from "../data/illegal-card";

const schema = () => ({
  goals: list(text()),
  rests: list(text()),
  changes: list(
    shape({ actor: maybe(actorRefSchema()), scores: list(shape({ label: text(), from: text(), to: text() })) }),
  ),
  /** The GM's own. */
  words: text(LIMITS.narration),
});

export interface EveningCard extends DataOf<typeof schema> {}

/** Tells the players what the end of an evening has changed. It also marks where the next evening begins. */
export class EveningCard extends BaseCardModel<void> {
  static override metadata: CardMetadata = { type: "evening" };
  static override TEMPLATE = templatePath("core/chat/evening");

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  override get heading(): string {
    return t("evening.title");
  }

  protected override _resolve(): void {
    if (this.parent.author?.isGM === false || this.asks) throw new IllegalCard("Only the GM ends an evening");
  }

  protected override _prepareResult(): object {
    return { goals: [...this.goals] };
  }

  protected override _prepareSummary(): string {
    return [t("evening.over"), ...this.rests].join(" ");
  }

  get #changed() {
    return this.changes.map(({ actor, scores }) => ({
      name: nameOf(actor),
      img: portraitOf(actor),
      lines: scores.map((score) => t("exchange.change", score)),
    }));
  }

  get #goalsMet(): string[] {
    return this.goals.map((name) => t("evening.met", { name }));
  }

  override recount(): string[] {
    const changed = this.#changed.map(({ name, lines }) => t("effect.line", { name, label: lines.join(", ") }));
    return [...this.#goalsMet, ...changed, this.words].filter(Boolean);
  }

  override prepareContext(): CardContext {
    return { sentence: this.summary, goals: this.#goalsMet, changed: this.#changed, words: this.words };
  }
}
