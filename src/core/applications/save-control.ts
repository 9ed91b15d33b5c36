import { updateDocument } from "../../foundry/documents";
import { Refusal, report } from "../../foundry/errors";
import { t } from "../../foundry/text";
import { BaseActorModel } from "../data/actor";
import { counterUpdate } from "../ledger/updates";
import { type Control, isControl, readControl } from "./controls";

interface Sheet {
  document: Actor | Item;
  render(): unknown;
}

function save(document: Actor | Item, control: Control): Promise<void> {
  const value = readControl(control);
  if (control.name === "name" && !value) throw new Refusal("input.blank", { field: t("sheet.name") });
  const [, counter] = control.name.split(":");
  if (!counter) return updateDocument(document, { [control.name]: value });
  const { system } = document;
  if (!(system instanceof BaseActorModel) || !system.hasCounter(counter))
    throw new Error(`There is no counter ${counter}`);
  return system.save(counterUpdate(system, { [counter]: Number(value) }));
}

/**
 * Saves the one control that changed, named by its path or as `counter:<name>`. Submitting the whole form would save
 * derived values as their own base, and undo what someone else has just changed.
 */
export async function saveControl(sheet: Sheet, control: unknown): Promise<void> {
  if (!isControl(control)) return;
  const typed = control.value;
  try {
    await save(sheet.document, control);
    // No longer a draft, so the redraw may replace it.
    if ("defaultValue" in control && control.value === typed) control.defaultValue = typed;
  } catch (error) {
    report(error);
    // Prose is worth keeping for another try; anything else goes back to what is stored.
    if (control.type === "textarea") return;
    if ("defaultValue" in control) control.value = control.defaultValue;
  }
  sheet.render();
}

/** A sheet's `form` option. Each control is saved by itself, so a submit has nothing left to do. */
export const NO_SUBMIT = { handler: () => undefined };
