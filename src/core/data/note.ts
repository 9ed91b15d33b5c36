import { type DataOf, type Schema, text } from "../../foundry/fields";
import { templatePath } from "../../foundry/templates";
import { LIMITS } from "../../rules/limits";
import { BaseCardModel, type CardMetadata } from "./card";
import type { CardContext } from "./card-parts";
import { shortText } from "./fields";

const schema = () => ({ slot: shortText(), text: text(LIMITS.narration) });

export interface NoteModel extends DataOf<typeof schema> {}

/** Narration for a card that its teller may not write to. */
export class NoteModel extends BaseCardModel<void> {
  static override metadata: CardMetadata = { type: "note" };
  static override TEMPLATE = templatePath("core/chat/note");

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  protected override _resolve(): void {}

  protected override _prepareResult(): object {
    return { text: this.text };
  }

  protected override _prepareSummary(): string {
    return this.text;
  }

  override prepareContext(): CardContext {
    return { text: this.text };
  }
}
