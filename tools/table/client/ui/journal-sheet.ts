import type { RenderOptions } from "../apps/application";
import { DocumentSheetV2 } from "../apps/document-sheet";
import { redraw } from "../apps/panel";
import { h, withHTML } from "../core/dom";
import type { Data } from "../core/state";
import type { JournalEntry, JournalEntryPage } from "../documents/journal";
import { TextEditor } from "./enrich";

async function article(page: JournalEntryPage): Promise<HTMLElement> {
  const html = await TextEditor.enrichHTML(page.text.content, { secrets: page.isOwner, relativeTo: page });
  const content = withHTML(h("section", { class: "journal-page-content" }), html);
  if (page.type === "image") content.append(h("img", { src: page.src, alt: page.name }));
  return h(
    "article",
    { class: "journal-entry-page", "data-page-id": page.id },
    page.title.show && h("h2", {}, page.name),
    content,
  );
}

/** Shows every page, one under another. It does not edit them. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    window: { resizable: true },
    position: { width: 680, height: 640 },
  };

  get title(): string {
    return this.document.name;
  }

  get isEditable(): boolean {
    return false;
  }

  _toggleDisabled(): void {}

  async _renderHTML(): Promise<Node[]> {
    const pages = (this.document as JournalEntry).pages
      .filter(({ visible }) => visible)
      .sort((a, b) => a.sort - b.sort);
    return Promise.all(pages.map(article));
  }

  _replaceHTML(result: unknown, content: HTMLElement): void {
    content.tabIndex = 0;
    redraw(content, result as Node[]);
  }

  async _postRender(_context: Data, { pageId }: RenderOptions): Promise<void> {
    if (pageId) this.goToPage(String(pageId));
  }

  goToPage(id: string): void {
    this.element.querySelector(`[data-page-id="${CSS.escape(id)}"]`)?.scrollIntoView();
  }
}
