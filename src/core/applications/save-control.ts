import { updateDocument } from "../../foundry/documents";
import { Refusal, report } from "../../foundry/errors";
import { type Editor, isEditor } from "../../foundry/rich-text";
import { t } from "../../foundry/text";
import { clamp } from "../../rules/numbers";
import { tellOfRaise } from "../chat/lines";
import { BaseActorModel } from "../data/actor";
import type { FormField } from "../data/form-field";
import { counterUpdate } from "../ledger/updates";
import { ruleSetNamed } from "../rule-sets";
import { inTurn } from "./actions";
import { type Control, isControl, rangeOn, readControl, showStep } from "./controls";
import { keepValueDuring } from "./morph";

interface Sheet {
  document: Actor | Item;
  render(): unknown;
}

type Value = FormField["value"];

/** What a control stands for. Its name is a path in the document, or `counter:<name>`. */
function storeFor(document: Actor | Item, name: string): { stored: unknown; save(value: Value): Promise<void> } {
  const [, counter] = name.split(":");
  if (!counter) {
    const stored = foundry.utils.getProperty(document._source, name);
    return { stored, save: (value) => updateDocument(document, { [name]: value }) };
  }
  const { system } = document;
  if (!(system instanceof BaseActorModel) || !system.hasCounter(counter)) {
    throw new Error(`There is no counter ${counter}`);
  }
  return {
    stored: system.counter(counter).value,
    async save(value) {
      const before = system.counter(counter).value;
      await system.save(counterUpdate(system, { [counter]: Number(value) }));
      const { evening } = ruleSetNamed(system.metadata.ruleSet);
      if (counter === evening.currency) await tellOfRaise(system.parent, evening.currencyName(), before, Number(value));
    },
  };
}

/** Waits its turn among the sheet's clicks. Meanwhile no redraw puts an older value back into the control. */
function saveInTurn({ document }: Sheet, control: Control, valueAfter: (stored: unknown) => Value): Promise<unknown> {
  const saved = inTurn(document.uuid, () => {
    const { stored, save } = storeFor(document, control.name);
    return save(valueAfter(stored));
  });
  return keepValueDuring(control, saved);
}

async function redrawingAfter(sheet: Sheet, control: Control, save: () => Promise<unknown>): Promise<void> {
  const typed = control.value;
  try {
    await save();
    // No longer a draft, so the redraw may replace it.
    if ("defaultValue" in control && control.value === typed) control.defaultValue = typed;
  } catch (error) {
    report(error);

    if ("defaultValue" in control) control.value = control.defaultValue;
  }
  sheet.render();
}

/** If the save fails, the editor keeps its text for another try, since its key has not changed. */
async function saveEditor({ document }: Sheet, { name, value }: Editor): Promise<void> {
  await inTurn(document.uuid, () => updateDocument(document, { [name]: value })).catch(report);
}

/**
 * Saves the one control that changed. Submitting the whole form would save derived values as their own base, and undo
 * what someone else has just changed.
 */
export async function saveControl(sheet: Sheet, control: unknown): Promise<void> {
  if (isEditor(control)) return saveEditor(sheet, control);
  if (!isControl(control)) return;
  await redrawingAfter(sheet, control, () => {
    const value = readControl(control);
    if (control.name === "name" && !value) throw new Refusal("input.blank", { field: t("sheet.name") });
    return saveInTurn(sheet, control, () => value);
  });
}

/** A − or + counts from what is stored when its turn comes, so that neither a quick click nor a hit between two is lost. */
export async function saveStep(sheet: Sheet, button: HTMLElement): Promise<void> {
  const control = showStep(button);
  if (!control) return;
  const { min, max } = rangeOn(control);
  const stepped = (stored: unknown) => clamp(Number(stored ?? 0) + Number(button.dataset.by), min, max);
  await redrawingAfter(sheet, control, () => saveInTurn(sheet, control, stepped));
}

/** A sheet's `form` option. Each control is saved by itself, so a submit has nothing left to do. */
export const NO_SUBMIT = { handler: () => undefined };
