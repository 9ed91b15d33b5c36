/** How every button behaves, on a card, a sheet or a dialog. */
import { report } from "../../foundry/errors";
import { notify } from "../../foundry/text";
import { isElement } from "./dom";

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

/**
 * Does a button's work, once for a double click unless it has `data-repeat`. A disabled button says why. The work gets
 * a copy of the button as it was clicked, since a redraw may change the real one while the work waits its turn.
 */
export async function handleClick(
  event: MouseEvent,
  button: HTMLElement,
  work: (target: HTMLElement) => unknown,
): Promise<void> {
  if (event.detail > 1 && button.dataset.repeat === undefined) return;
  if (button.ariaDisabled) return notify(button.title, "warn");
  const asClicked = button.cloneNode() as HTMLElement;
  await whileBusy(button, () => work(asClicked));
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

/** Lets the keyboard reach and press everything in `root`, including what only has the role of a button. */
export function listenForKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const presses = key === " " || key === "Enter";
    // Outside a form, Foundry would take these keys for the canvas.
    if (presses || key === "Tab") event.stopPropagation();
    if (presses && isElement(target) && target.role === "button") {
      event.preventDefault();
      target.click();
    }
  });
}

/** Makes Enter in these boxes do this, and not submit their form. */
export function onEnter(root: HTMLElement, selector: string, act: (box: HTMLElement) => void): void {
  const onKey = (event: KeyboardEvent) => {
    const { key, target, isComposing } = event;
    if (key !== "Enter" || isComposing || !isElement(target) || !target.matches(selector)) return;
    event.preventDefault();
    act(target);
  };
  root.addEventListener("keydown", onKey, { capture: true });
}
