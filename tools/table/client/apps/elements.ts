import { button } from "../core/dom";

/** Foundry's restores an element that Firefox has moved to another window. The Table has only one. */
export class AdoptableHTMLElement extends HTMLElement {
  adoptedCallback(): void {}
}

/** Wraps a secret. Its button only fires `change`, on which a sheet must act. */
export class HTMLSecretBlockElement extends HTMLElement {
  get secret(): HTMLElement | null {
    return this.querySelector(":scope > .secret");
  }

  get revealed(): boolean {
    return Boolean(this.secret?.classList.contains("revealed"));
  }

  connectedCallback(): void {
    if (!this.secret?.id) return;
    const toggle = () => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.secret.querySelector(":scope > .reveal")?.remove();
    this.secret.prepend(button(this.revealed ? "Hide" : "Reveal", toggle, { class: "reveal" }));
  }

  /** Gives the stored text with this secret revealed, or hidden again. */
  toggleRevealed(content: string): string {
    const { body } = new DOMParser().parseFromString(content, "text/html");
    body.querySelector(`#${CSS.escape(this.secret?.id ?? "")}`)?.classList.toggle("revealed", !this.revealed);
    return body.innerHTML;
  }
}
