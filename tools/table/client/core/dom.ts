type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

/** Makes an element. A function under `onclick` or the like becomes a listener; strings are always text. */
export function h<K extends keyof HTMLElementTagNameMap>(tag: K, attributes: Attributes = {}, ...children: Child[]) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function withHTML<T extends Element>(element: T, html: string): T {
  element.innerHTML = html;
  return element;
}

export function button(text: string, onclick: (event: MouseEvent) => unknown, attributes: Attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, text);
}

const ICONS = {
  actors: "M8 8a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM2 14c0-5 12-5 12 0",
  chat: "M2 3h12v8H7l-3 3v-3H2z",
  close: "M4 4l8 8M12 4l-8 8",
  combat: "M3 13L13 3M13 13L3 3M2 10l4 4M10 14l4-4",
  compendium: "M3 2v12M7 2v12M10 3l4 11",
  defeated: "M5 14v-3a5 5 0 1 1 6 0v3zM6 7v.5M10 7v.5",
  delete: "M3 4h10M6 4V2h4v2M4 4l1 10h6l1-10",
  duplicate: "M6 6h8v8H6zM3 10H2V2h8v1",
  export: "M8 10V2M5 5l3-3 3 3M3 10v4h10v-4",
  import: "M8 2v8M5 7l3 3 3-3M3 10v4h10v-4",
  items: "M2 5h12v9H2zM6 5V2h4v3",
  journal: "M3 2h10v12H3zM6 5h4M6 8h4",
  more: "M8 3v.5M8 8v.5M8 13v.5",
  ownership: "M3 7h10v7H3zM5 7V5a3 3 0 0 1 6 0v2",
  popout: "M7 3H3v10h10V9M10 2h4v4M14 2L8 8",
  reveal: "M1 8c4-6 10-6 14 0-4 6-10 6-14 0zM8 7.500v1",
  settings: "M2 4h12M2 8h12M2 12h12M5 2v4M11 6v4M7 10v4",
  sidebar: "M2 3h12v10H2zM10 3v10",
  tokens: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
};
export type Icon = keyof typeof ICONS;

export function iconButton(
  icon: Icon,
  name: string,
  onclick: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
) {
  const svg = `<svg viewBox="0 0 16 16" width="14" height="14" fill="none" stroke="currentColor" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true"><path d="${ICONS[icon]}"/></svg>`;
  return withHTML(button("", onclick, { class: "table-icon", "aria-label": name, title: name, ...attributes }), svg);
}

export function select(attributes: Attributes, choices: Record<string, string>, chosen: unknown) {
  const options = Object.entries(choices).map(([value, text]) =>
    h("option", { value, selected: value === String(chosen) }, text),
  );
  return h("select", attributes, ...options);
}

export function formGroup(text: string, input: HTMLElement, hint?: string) {
  const caption = h("label", { for: input.id || null }, text);
  if (!input.id) input.setAttribute("aria-label", text);
  const fields = h("div", { class: "form-fields" }, input);
  return h("div", { class: "form-group" }, caption, fields, hint && h("p", { class: "hint" }, hint));
}
