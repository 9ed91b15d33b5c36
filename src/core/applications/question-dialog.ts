import { Refusal } from "../../foundry/errors";
import { loadTemplates, renderLoaded, templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { slug } from "../actor-ref";
import { fieldContext, type FormField } from "../data/form-field";
import type { RuleSetId } from "../names";
import { whileBusy } from "./actions";
import { isControl, readControl, stepNumber } from "./controls";
import { openRule } from "./rule-link";
import { openWindow } from "./windows";

export type Answers = Record<string, FormField["value"]>;

export interface Question {
  /** Asking again with the same id replaces the dialog. */
  id: string;
  title: string;
  ruleSet: RuleSetId | undefined;
  /** The type of card whose page of the rules it links to, if not that of the rule set's roll. */
  ruleTopic?: string;
  intro?: string;
  /** The label of the submit button. */
  verb?: string;
  /** With none, it asks for confirmation. */
  fields?: FormField[];
  /**
   * If this throws, the dialog stays open with all that was typed. What it adds takes the `newId`, which is the same at
   * each try, so that a second one after a lost connection adds nothing more.
   */
  submit(answers: Answers, newId: string): unknown;
}

function readField(form: HTMLFormElement, { name, label, required }: FormField): FormField["value"] {
  const control = form.elements.namedItem(name);
  if (!isControl(control)) throw new Error(`The dialog has no control named ${name}`);
  control.ariaInvalid = "true";
  const value = readControl(control);
  if (required && !value) throw new Refusal("input.blank", { field: label });
  control.ariaInvalid = null;
  return value;
}

/** A DialogV2 that stays open until its question has been answered without an error. */
class QuestionDialog extends foundry.applications.api.DialogV2 {
  readonly #question: Question;
  readonly #newId = foundry.utils.randomID();
  #isAnswered = false;

  constructor(question: Question) {
    const { id, title, ruleSet, verb = t("save") } = question;
    const submit = { action: "submit", label: verb, class: "primary wide", default: true };
    const rule = { action: "rule", type: "button" as const, label: t("rule"), class: "small" };
    super({
      id: `tercet-${slug(id)}`,
      classes: ["tercet-window"],
      position: { width: 360 },
      window: { title, contentClasses: ["tercet", "form", ...(ruleSet ? [ruleSet] : [])] },
      content: '<div class="question"></div>',
      buttons: ruleSet ? [submit, rule] : [submit],
      actions: { step: (_event, button) => stepNumber(button) },
    });
    this.#question = question;
  }

  /** Foundry cleans a dialog's `content`, so the controls go in afterwards. */
  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    const { intro, fields = [] } = this.#question;
    const html = renderLoaded(templatePath("core/applications/question"), { intro, fields: fields.map(fieldContext) });
    const placeholder = this.element.querySelector(".question");
    if (placeholder) placeholder.outerHTML = html;
  }

  /** Every button comes here. Foundry's own would close the dialog, whatever came of the answer. */
  protected override async _onSubmit(button: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const { ruleSet, ruleTopic } = this.#question;
    if (button.dataset.action === "rule") await openRule(ruleSet, ruleTopic);
    else await whileBusy(button, () => this.#answer(button.form));
    return this;
  }

  async #answer(form: HTMLFormElement | null): Promise<void> {
    if (this.#isAnswered || !form) return;
    const answers = (this.#question.fields ?? []).map((field) => [field.name, readField(form, field)]);
    await this.#question.submit(Object.fromEntries(answers), this.#newId);
    this.#isAnswered = true;
    await this.close({ animate: false });
  }
}

/** Asks a question with a few fields. It settles once the dialog is open, so that nothing waits for the answer. */
export async function ask(question: Question): Promise<void> {
  await loadTemplates();
  await openWindow(new QuestionDialog(question));
}

export function askToDelete(document: Item | ActiveEffect): Promise<void> {
  return ask({
    id: `delete-${document.id}`,
    title: t("delete"),
    ruleSet: undefined,
    intro: t("sheet.confirmDelete", { name: document.name }),
    verb: t("delete"),
    submit: () => document.delete(),
  });
}
