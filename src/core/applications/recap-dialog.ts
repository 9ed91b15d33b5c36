import { actorAt, openSheet } from "../../foundry/documents";
import { Refusal } from "../../foundry/errors";
import { isGM } from "../../foundry/system";
import { templatePath } from "../../foundry/templates";
import { type Option, t, toOptions } from "../../foundry/text";
import { evenings, postedAt } from "../chat/evenings";
import { cardOf } from "../data/card";
import { endInWords, isTickedOff, looseEnds, tickOff } from "../recap/loose-ends";
import { type Block, story } from "../recap/story";
import { addPage, asMarkdown, type Readers } from "../recap/writing";
import { openRequestDialog } from "../rule-sets";
import { everyPlayer, seenBy, viewer } from "../viewer";
import { inTurn } from "./actions";
import type { AppOptions, Parts } from "./application";
import { FormDialog } from "./form-dialog";

interface RecapState {
  /** The id of its first message, or blank for the whole log. */
  evening: string;
  readers: Readers;
  withDice: boolean;
}

function eveningOption([first]: ChatMessage[]): Option<string> {
  const style = { dateStyle: "long", timeStyle: "short" } as const;
  return {
    value: first?.id ?? "",
    label: first ? new Date(postedAt(first)).toLocaleString(game.i18n.lang, style) : "",
  };
}

/** Tells an evening as a journal page or as Markdown, and lists what is still open for the GM. */
export class RecapDialog extends FormDialog<RecapState> {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "tercet-recap",
    position: { width: 560 },
    window: { title: "TERCET.recap.title" },
    actions: { download: this.#download, useEnd: this.#useEnd, tickEnd: this.#tickEnd },
  };

  static override PARTS: Parts = {
    body: { template: templatePath("core/applications/recap") },
    footer: { template: templatePath("core/applications/recap-footer") },
  };

  readonly #newId = foundry.utils.randomID();
  /** One that is ticked off here stays in sight, so that a slip can be put right. */
  readonly #ends = isGM() ? looseEnds().filter((end) => !isTickedOff(end)) : [];

  protected override get submitLabel(): string {
    return t(isGM() ? "recap.page" : "recap.markdown");
  }

  protected override _initialState(): RecapState {
    // Loot that is put out after the end is no evening to tell of.
    const [first] = evenings().findLast((messages) => messages.some((message) => cardOf(message)?.isRoll)) ?? [];
    return { evening: first?.id ?? "", readers: "gm", withDice: false };
  }

  protected override _prepareFormContext(): object {
    return {
      gm: isGM(),
      evenings: evenings().map(eveningOption).reverse(),
      readers: toOptions(["gm", "players"], (readers) => t(`recap.for.${readers}`)),
      ends: this.#ends.map((end) => ({ key: end.key, words: endInWords(end), isTicked: isTickedOff(end) })),
    };
  }

  #tell(): { title: string; blocks: Block[] } {
    const { evening, readers, withDice } = this.formState;
    const all = evenings();
    const picked = all.find((messages) => messages.some(({ id }) => id === evening));
    const blocks = seenBy(readers === "players" ? everyPlayer : viewer(), () =>
      story(picked ?? all.flat(), { withDice }),
    );
    if (!blocks.length || (evening && !picked)) throw new Refusal("recap.empty");
    return { title: picked ? eveningOption(picked).label : t("recap.title"), blocks };
  }

  protected override async _commit(): Promise<void> {
    if (!isGM()) return RecapDialog.#download.call(this);
    const { title, blocks } = this.#tell();
    await openSheet(await addPage(this.formState.readers, this.#newId, title, blocks), { pageId: this.#newId });
  }

  static #download(this: RecapDialog): void {
    const { title, blocks } = this.#tell();
    foundry.utils.saveDataToFile(asMarkdown(title, blocks), "text/markdown", "tercet-recap.md");
  }

  static async #useEnd(this: RecapDialog, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    const looseEnd = this.#ends.find(({ key }) => key === dataset.key);
    const targets = [actorAt(looseEnd?.on?.uuid)].filter((actor) => !!actor);
    await this.close({ animate: false });
    await openRequestDialog(looseEnd?.ruleSet, { looseEnd, targets });
  }

  static #tickEnd(_event: MouseEvent, { dataset: { key = "", value } }: HTMLElement): Promise<unknown> {
    return inTurn("ticks", () => tickOff([key], value === "true"));
  }
}
