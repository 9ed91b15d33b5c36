import { getDragEventData } from "../apps/drag-drop";
import { h, withHTML } from "../core/dom";
import { Hooks } from "../core/hooks";
import { CONFIG, type Data } from "../core/state";
import { fromUuid } from "../documents/uuid";

type Replacer = (match: RegExpExecArray, options: Data) => Promise<Node | null | undefined> | Node | null;

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: Replacer;
  onRender?(element: HTMLElement): void;
}

const LINK = /@UUID\[([^#\]]+)(?:#([^\]]+))?\](?:{([^}]+)})?/g;
const INLINE_ROLL = /\[\[(\/[a-z]+\s)?(.*?)\]\](?:{([^}]+)})?/gi;
const ROLL_COMMAND = /^\/(r|roll|gmr|gmroll|br|blindroll|sr|selfroll|pr|publicroll)\s/i;

async function replaceText(root: Element, pattern: RegExp, replace: Replacer, options: Data): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const replacement = await replace(match, options);
      if (!replacement) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(replacement);
    }
  }
}

async function contentLink([, uuid, hash, text]: RegExpExecArray): Promise<Node> {
  const target = await fromUuid(uuid).catch(() => null);
  if (!target) return h("a", { class: "content-link broken" }, text ?? uuid);
  const data = { "data-link": "", "data-uuid": uuid, "data-type": target.documentName, "data-hash": hash };
  return h("a", { class: "content-link", draggable: "true", ...data }, text ?? target.name);
}

async function inlineRoll([, command, formula, text]: RegExpExecArray, { rollData = {} }: Data): Promise<Node | null> {
  const [Roll] = CONFIG.Dice.rolls;
  if (command) {
    const filled = Roll.replaceFormulaData(formula, rollData as Data);
    return ROLL_COMMAND.test(command)
      ? h("a", { class: "inline-roll roll", "data-command": command + filled }, text ?? filled)
      : null;
  }
  if (!Roll.validate(formula)) return null;
  const roll = await Roll.create(formula, rollData as Data).evaluate({ allowInteractive: false });
  return h(
    "a",
    { class: "inline-roll inline-result", title: formula },
    text ? `${text}: ${roll.total}` : String(roll.total),
  );
}

export async function fixInlineRolls(content: string, rollData: Data): Promise<string> {
  const root = withHTML(h("div"), content);
  await replaceText(root, INLINE_ROLL, inlineRoll, { rollData });
  return root.innerHTML;
}

/** Wraps what an enricher made, so that its `onRender` runs whenever the markup reaches the page. */
class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}
customElements.define("enriched-content", EnrichedContent);

export const TextEditor = {
  getDragEventData,

  get implementation() {
    return this;
  },

  async enrichHTML(content: string | null = "", options: Data = {}): Promise<string> {
    const root = withHTML(h("div"), content ?? "");
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const secret of root.querySelectorAll("section.secret")) {
      const block = h("secret-block" as "div");
      secret.replaceWith(block);
      block.append(secret);
    }
    if (options.documents !== false) await replaceText(root, LINK, contentLink, options);
    if (options.rolls !== false) await replaceText(root, INLINE_ROLL, inlineRoll, options);
    for (const { id, pattern, enricher, onRender } of options.custom === false ? [] : CONFIG.TextEditor.enrichers) {
      const replace: Replacer = async (match) => {
        const made = await enricher(match, options);
        return made && id && onRender ? h("enriched-content" as "span", { enricher: id }, made) : made;
      };
      await replaceText(root, pattern, replace, options).catch((error) =>
        Hooks.onError(`the enricher ${id ?? pattern}`, error),
      );
    }
    return root.innerHTML;
  },
};
