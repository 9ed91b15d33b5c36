import { sanitize } from "../../shared/sanitize";
import { button, h, withHTML } from "../core/dom";
import type { Data } from "../core/state";

const BLOCKS = "blockquote, details, figure, h1, h2, h3, h4, h5, h6, hr, ol, p, pre, section, table, ul";

/** As an editor saves it: all text is inside a block. */
function inBlocks(html: string): string {
  const result = h("div");
  let paragraph: HTMLElement | undefined;
  for (const node of [...withHTML(h("div"), sanitize(html)).childNodes]) {
    if (node instanceof Element && node.matches(`div, ${BLOCKS}`)) {
      result.append(node.matches("div") ? h("p", {}, ...node.childNodes) : node);
      paragraph = undefined;
    } else if (paragraph || node instanceof Element || node.textContent?.trim()) {
      (paragraph ??= result.appendChild(h("p"))).append(node);
    }
  }
  return result.textContent.trim() || result.querySelector("img, hr, table") ? result.innerHTML : "";
}

/** A contenteditable stands in for the rich text editor. It reads its `value` attribute and its children once. */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  static tagName = "prose-mirror";

  readonly #internals = this.attachInternals();
  #value?: string;
  #enriched?: string;
  #editor?: HTMLElement;
  #pristine = "";

  static create({ name, value = "", enriched = "", toggled, disabled }: Data): HTMLElement {
    const flags = { toggled: Boolean(toggled), disabled: Boolean(disabled) };
    const element = h("prose-mirror" as "div", { name: name as string, value: String(value ?? ""), ...flags });
    return withHTML(element, String(enriched));
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  /** A toggled editor's draft counts only once it is saved. */
  get value(): string {
    return !this.#toggled && this.isDirty() ? this.#draft : this.#saved;
  }

  set value(value: string) {
    this.#value = value;
    if (this.#editor) this.#draw(true);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get disabled(): boolean {
    return this.matches(":disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get open(): boolean {
    return Boolean(this.#editor);
  }

  set open(open: boolean) {
    if (open === this.open || !this.#toggled || (open && this.disabled)) return;
    this.#draw(open);
    this.#editor?.focus();
    this.dispatchEvent(new Event(open ? "open" : "close"));
  }

  get #toggled(): boolean {
    return this.hasAttribute("toggled");
  }

  get #saved(): string {
    return (this.#value ??= this.getAttribute("value") ?? "");
  }

  get #draft(): string {
    return inBlocks(this.#editor?.innerHTML ?? "");
  }

  isDirty(): boolean {
    return this.open && this.#draft !== this.#pristine;
  }

  /** Also runs when the element is only moved, which therefore loses the draft. */
  connectedCallback(): void {
    this.#enriched ??= this.innerHTML;
    this.#draw(!this.disabled && (!this.#toggled || this.hasAttribute("open")));
  }

  formDisabledCallback(disabled: boolean): void {
    if (this.#enriched !== undefined) this.#draw(!disabled && !this.#toggled);
  }

  #save(): void {
    if (!this.dispatchEvent(new Event("save", { bubbles: true, cancelable: true }))) return;
    if (this.isDirty()) this.value = this.#draft;
    this.open = false;
  }

  #draw(open: boolean): void {
    const saved = this.#saved;
    const content = h("div", { class: "editor-content" });
    this.#editor = open ? content : undefined;
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", open);
    this.classList.toggle("inactive", !open);
    this.toggleAttribute("open", open);
    if (!open) {
      const edit = button("Edit text", () => (this.open = true), { class: "toggle", disabled: this.disabled });
      withHTML(content, this.#toggled ? (this.#enriched ?? "") : sanitize(saved));
      return this.replaceChildren(content, this.#toggled ? edit : "");
    }
    this.#pristine = inBlocks(saved);
    content.classList.add("ProseMirror");
    Object.assign(content, {
      contentEditable: "true",
      role: "textbox",
      ariaLabel: "Rich text",
      ariaMultiLine: "true",
      innerHTML: this.#pristine,
    });
    content.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save();
    });
    this.replaceChildren(
      h(
        "div",
        { class: "editor-menu" },
        button("Save text", () => this.#save()),
      ),
      content,
    );
  }
}
