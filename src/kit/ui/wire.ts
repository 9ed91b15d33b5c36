import { report, say } from "../../platform/text";
import { clamp } from "../../rules/numbers";
import { readNumber } from "../../rules/typed";
import { isElement } from "./dom";

export type Act = (action: string, data: DOMStringMap, event: MouseEvent) => unknown;

/** The − and + of `kit/number` act as if the number had been typed. */
function step(button: HTMLElement): void {
  const field = button.parentElement?.querySelector("input");
  if (!field) return;
  const range = { min: Number(field.dataset.min), max: Number(field.dataset.max) };
  const reading = readNumber(field.value || field.placeholder, range);
  field.value = String(
    clamp(("value" in reading ? reading.value : 0) + Number(button.dataset.by), range.min, range.max),
  );
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Marks a button as busy until its work is done, ignores it meanwhile, and reports what goes wrong. */
export async function whileBusy(button: Element | null, work: () => unknown): Promise<void> {
  if (button?.ariaBusy) return;
  button?.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch (error) {
    report(error);
  } finally {
    button?.removeAttribute("aria-busy");
  }
}

/** The last click on each card or sheet. */
const queues = new Map<string, Promise<unknown>>();

/** Waits for the earlier work under the same key, and so acts on what that saved. */
export function inTurn(key: string, work: () => unknown): Promise<unknown> {
  const done = (queues.get(key) ?? Promise.resolve()).then(work, work).finally(() => {
    if (queues.get(key) === done) queues.delete(key);
  });
  queues.set(key, done);
  return done;
}

/** Sends clicks on `[data-do]` to `act`, once for a double click. A disabled button says why. */
export function wire(root: HTMLElement, act: Act): void {
  root.addEventListener("click", (event) => {
    const button = isElement(event.target) ? event.target.closest<HTMLElement>("[data-do]") : null;
    if (!button || event.defaultPrevented) return;
    event.preventDefault();
    const data = { ...button.dataset };
    if (data.do === "step") step(button);
    else if (event.detail > 1 && data.repeat === undefined) return;
    else if (button.ariaDisabled) say(button.title, "warn");
    else void whileBusy(button, () => act(data.do ?? "", data, event));
  });
  root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    // Outside a form, Foundry would take these keys for the canvas.
    if (["Tab", " ", "Enter"].includes(key)) event.stopPropagation();
    if ([" ", "Enter"].includes(key) && isElement(target) && target.role === "button") {
      event.preventDefault();
      target.click();
    }
  });
}
