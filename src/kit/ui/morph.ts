import { isElement } from "./dom";

/** Two nodes are the same thing, redrawn, if these agree. */
const identity = (node: Node): string =>
  isElement(node)
    ? [
        node.tagName,
        node.classList[0],
        ...["name", "data-do", "data-key"].map((name) => node.getAttribute(name)),
      ].join()
    : node.nodeName;

/** Attributes that hold what the user is doing, which no template knows. */
const LIVE = ["open", "aria-busy"];

function patch(old: Element, fresh: Element): void {
  const typed = "value" in old && "defaultValue" in old && old.matches(":focus");
  const draft = typed && old.value !== old.defaultValue;
  const value = "value" in fresh ? fresh.value : undefined;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !LIVE.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !LIVE.includes(name)) old.setAttribute(name, value);
  }
  // A custom element draws its own children.
  if (!old.tagName.includes("-")) patchChildren(old, fresh);
  if (old.matches("input") && "checked" in old) old.checked = fresh.hasAttribute("checked");
  if (!draft && old.matches("input, textarea, select") && "value" in old && old.value !== value) old.value = value;
}

function patchChildren(parent: Element, source: Element | DocumentFragment): void {
  const remaining = [...parent.childNodes];
  for (const fresh of [...source.childNodes]) {
    const wanted = identity(fresh);
    const candidates = isElement(fresh) ? remaining : remaining.slice(0, 1);
    const at = candidates.findIndex((node) => identity(node) === wanted);
    const [old, ...gone] = remaining.splice(0, at + 1).reverse();
    for (const node of gone) node.remove();
    if (!old) parent.insertBefore(fresh, remaining[0] ?? null);
    else if (isElement(old) && isElement(fresh)) patch(old, fresh);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  }
  for (const node of remaining) node.remove();
}

/**
 * Redraws `root` by changing only what differs. Replacing it would lose focus, scroll, half-typed text, and any click
 * that is halfway down. If the focused control goes, focus moves to the next step.
 */
export function morph(root: Element, markup: string): void {
  const template = document.createElement("template");
  template.innerHTML = markup;
  const hadFocus = root.matches(":focus-within");
  patchChildren(root, template.content);
  if (hadFocus && !root.matches(":focus-within")) {
    const next = root.querySelector<HTMLElement>(".primary") ?? root.querySelector<HTMLElement>("[tabindex]");
    next?.focus({ preventScroll: true });
  }
}
