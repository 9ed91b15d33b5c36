/** Redraws by changing only what differs. Replacing would lose focus, scroll, half-typed text and a click halfway down. */
import { Idiomorph } from "idiomorph";
import { openEditors } from "../../foundry/rich-text";
import { isControl } from "./controls";
import { isElement } from "./dom";

/** What must not be mistaken for its neighbour when something is added or removed beside it. */
const KEYED = "[name], [data-action], [data-key], details";

/** Attributes that hold what the user is doing, which no template knows. */
const LIVE_ATTRIBUTES = ["open", "aria-busy"];

let lastId = 0;

/** A custom element draws its own children, and so is left alone while its key is the same. */
const drawsItself = (node: Node): boolean => isElement(node) && node.tagName.includes("-");

/** The keyed elements under a root, each by its own keys and those of the elements around it. */
function keyedElements(root: ParentNode, path = "", found = new Map<string, Element>()): Map<string, Element> {
  for (const child of root.children) {
    let childPath = path;
    if (child.matches(KEYED)) {
      const keys = ["name", "data-action", "data-key"].map((name) => child.getAttribute(name));
      childPath += `/${child.tagName},${keys.join()}`;
      while (found.has(childPath)) childPath += "+";
      found.set(childPath, child);
    }
    if (!drawsItself(child)) keyedElements(child, childPath, found);
  }
  return found;
}

/** Idiomorph pairs elements by `id`. A card may be on the page several times, so its template cannot give any. */
function pairByKeys(old: ParentNode, fresh: ParentNode): void {
  const oldElements = keyedElements(old);
  for (const element of oldElements.values()) element.id ||= `tercet-${++lastId}`;
  for (const [path, element] of keyedElements(fresh)) element.id ||= oldElements.get(path)?.id ?? `tercet-${++lastId}`;
}

/** How many saves each control has on their way. */
const saving = new WeakMap<Node, number>();

/** Until this save is done, a redraw would put an older value into the control. */
export async function keepValueDuring(control: Node, save: Promise<unknown>): Promise<void> {
  saving.set(control, (saving.get(control) ?? 0) + 1);
  await save.finally(() => saving.set(control, (saving.get(control) ?? 1) - 1));
}

function beforeNodeMorphed(old: Node, fresh: Node): boolean {
  if (isControl(old) && "defaultValue" in old && isControl(fresh)) {
    // Not `:focus`, which Firefox stops matching while another window is in front.
    const hasDraft = old === old.ownerDocument.activeElement && old.value !== old.defaultValue;
    if (hasDraft || saving.get(old)) fresh.value = old.value;
  }
  // What is typed in a box with no name is stored nowhere, so no template can draw it.
  const isScratch = isElement(old) && old.matches("input[type=text]:not([name])");
  return !isScratch && !drawsItself(old);
}

const callbacks = { beforeNodeMorphed, beforeAttributeUpdated: (name: string) => !LIVE_ATTRIBUTES.includes(name) };

/** If the focused control goes in a redraw, focus moves to the next step. */
export function keepingFocus(root: HTMLElement, redraw: () => void): void {
  const hadFocus = root.matches(":focus-within");
  redraw();
  if (!hadFocus || root.matches(":focus-within")) return;
  const next = root.querySelector<HTMLElement>(".primary") ?? root.querySelector<HTMLElement>("[tabindex]") ?? root;
  next.focus({ preventScroll: true });
}

/** Makes an element on the page look like a fresh one. */
export function morphElement(old: HTMLElement, fresh: HTMLElement): void {
  // Under its old key, an editor that is open is kept with its draft, whatever has been saved meanwhile.
  for (const { name, dataset } of openEditors(old)) {
    fresh.querySelector(`[name="${name}"]`)?.setAttribute("data-key", dataset.key ?? "");
  }
  pairByKeys(old, fresh);
  Idiomorph.morph(old, fresh, { morphStyle: "outerHTML", callbacks });
}

/** Makes the inside of an element look like this HTML. */
export function morphContents(root: HTMLElement, html: string): void {
  const template = document.createElement("template");
  template.innerHTML = html;
  if (!root.firstChild) return root.append(template.content);
  pairByKeys(root, template.content);
  const nodes = [...template.content.childNodes];
  keepingFocus(root, () => Idiomorph.morph(root, nodes, { morphStyle: "innerHTML", callbacks }));
}
