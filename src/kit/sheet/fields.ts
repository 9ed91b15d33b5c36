import { write } from "../../platform/documents";
import { Refusal, report, t } from "../../platform/text";
import { type Control, isControl, valueOf } from "../input";
import { Ledger } from "../ledger/ledger";

type Sheeted = Actor | Item;

function save(document: Sheeted, control: Control): Promise<void> {
  const value = valueOf(control);
  if (control.name === "name" && !value) throw new Refusal("input.blank", { field: t("sheet.name") });
  const [, counter] = control.name.split(":");
  const system: unknown = document.system;
  if (counter && system instanceof Ledger) return system.save(system.setting({ [counter]: Number(value) }));
  return write(document, { [control.name]: value }, "");
}

/**
 * Saves the one control that changed, named by its path or as `counter:<name>`. Submitting the whole form would save
 * derived values as their own base, and undo what someone else has just changed.
 */
export async function saveControl(document: Sheeted, control: unknown, redraw: () => unknown): Promise<void> {
  if (!isControl(control)) return;
  const typed = control.value;
  try {
    await save(document, control);
    // No longer a draft, so the redraw may replace it.
    if ("defaultValue" in control && control.value === typed) control.defaultValue = typed;
  } catch (error) {
    report(error);
    // Prose is worth keeping for another try; anything else goes back to what is stored.
    if (control.type === "textarea") return;
    if ("defaultValue" in control) control.value = control.defaultValue;
  }
  redraw();
}
