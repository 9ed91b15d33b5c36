import { orRefusal, Refusal, report } from "../../foundry/errors";
import { readText } from "../../foundry/files";
import { templatePath } from "../../foundry/templates";
import { notify, t } from "../../foundry/text";
import type { Extra, ExtraTable } from "../import/columns";
import { columnsOf, importExtras, readExtras } from "../import/extras";
import type { RuleSetId } from "../names";
import { ruleSetNamed } from "../rule-sets";
import type { AppOptions, Parts } from "./application";
import { isElement } from "./dom";
import { FormDialog } from "./form-dialog";

type Reading = ReturnType<typeof readExtras> | Refusal;

interface ImportState {
  text: string;
  folder: string;
}

/** Where the GM pastes a table of extras, and sees what it would make. */
export class ImportDialog extends FormDialog<ImportState> {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "tercet-import",
    position: { width: 680 },
    window: { title: "TERCET.extras.paste" },
  };

  static override PARTS: Parts = { body: { template: templatePath("core/applications/import") }, ...super.PARTS };

  readonly #batch = foundry.utils.randomID();
  readonly #table: ExtraTable;
  #lastRead?: { text: string; reading: Reading };

  constructor(override readonly ruleSet: RuleSetId) {
    super();
    const { extras } = ruleSetNamed(ruleSet);
    if (!extras) throw new Error(`The rule set ${ruleSet} has no extras`);
    this.#table = extras;
  }

  /** The preview, the button and the refusal all ask, in one drawing. The text is parsed once for the three. */
  get #reading(): Reading {
    const { text } = this.formState;
    if (this.#lastRead?.text !== text)
      this.#lastRead = { text, reading: orRefusal(() => readExtras(text, this.#table)) };
    return this.#lastRead.reading;
  }

  get #read(): Exclude<Reading, Refusal> {
    const reading = this.#reading;
    return reading instanceof Refusal ? { extras: [], titles: [] } : reading;
  }

  protected override get submitLabel(): string {
    return t("extras.create", { n: this.#read.extras.length });
  }

  protected override _initialState(): ImportState {
    return { text: "", folder: t("extras.folderName") };
  }

  protected override _prepareFormContext(): object {
    const { extras, titles } = this.#read;
    return {
      example: this.#table.example,
      headings: columnsOf(this.#table)
        .map(({ headings }) => headings[0])
        .join(", "),
      title: titles.join(" / "),
      extras: extras.map(({ name, read }: Extra) => ({ name, read: read.join(" · ") })),
    };
  }

  /** An empty box is no fault until it is submitted. */
  protected override _whyCannotSubmit(): string | undefined {
    const reading = this.#reading;
    return this.formState.text.trim() && reading instanceof Refusal ? reading.message : undefined;
  }

  /** The text is kept as it is, since blank rows above it count in each row's number, and a first cell may be blank. */
  protected override _onStateChange(name: string): void {
    if (name === "text") this.formState.text = this.element.querySelector("textarea")?.value ?? "";
  }

  protected override _onChangeForm(config: unknown, event: Event): void {
    const { target } = event;
    const file: File | undefined = isElement(target) ? Reflect.get(target, "files")?.[0] : undefined;
    if (!file) return super._onChangeForm(config, event);
    readText(file)
      .then((text) => {
        this.formState.text = text;
        return this.refresh();
      })
      .catch(report);
  }

  protected override async _commit(): Promise<void> {
    const folder = this.formState.folder || t("extras.folderName");
    const created = await importExtras(this.formState.text, this.#table, { folder, batch: this.#batch });
    notify(t("extras.done", { n: created.length, folder }));
  }
}
