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

/** Opens a DialogV2 with a few fields. It settles once the dialog is open, so that nothing waits for the answer. */
export async function ask(question: Question): Promise<void> {
  const { id, title, ruleSet, intro, fields = [], verb = t("save") } = question;
  await loadTemplates();
  // Foundry cleans content that is given as text, and takes an element as it is.
  const content = document.createElement("div");
  content.innerHTML = renderLoaded(templatePath("core/applications/question"), {
    intro,
    fields: fields.map(fieldContext),
  });

  let isAnswered = false;
  const newId = foundry.utils.randomID();
  async function submit(form: HTMLFormElement | null): Promise<void> {
    if (isAnswered || !form) return;
    await question.submit(Object.fromEntries(fields.map((field) => [field.name, readField(form, field)])), newId);
    isAnswered = true;
    // Not awaited: Foundry still has work to do on the dialog when the button's callback returns.
    setTimeout(() => void dialog.close({ animate: false }));
  }

  const submitButton = {
    action: "submit",
    label: verb,
    class: "primary wide",
    default: true,
    callback: (_event: Event, button: HTMLButtonElement) => whileBusy(button, () => submit(button.form)),
  };
  const ruleButton = {
    action: "rule",
    type: "button" as const,
    label: t("rule"),
    class: "small",
    callback: () => openRule(ruleSet, question.ruleTopic),
  };
  const dialog = new foundry.applications.api.DialogV2({
    id: `tercet-${slug(id)}`,
    classes: ["tercet-window"],
    position: { width: 360 },
    window: { title, contentClasses: ["tercet", "form", ...(ruleSet ? [ruleSet] : [])] },
    content,
    buttons: ruleSet ? [submitButton, ruleButton] : [submitButton],
    actions: { step: (_event, button) => stepNumber(button) },
    form: { closeOnSubmit: false },
  });
  await openWindow(dialog);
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
