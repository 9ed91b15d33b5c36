import { instances } from "../apps/application";
import { setDragEventData } from "../apps/drag-drop";
import { h } from "../core/dom";
import { CONFIG, boot, game, ui } from "../core/state";
import { fromUuid } from "../documents/uuid";
import { openSheet } from "./directories";
import { Tour } from "./tours";

export function applyTheme(): void {
  const dark = game.settings.get("core", "colorScheme") === "dark";
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
  void ui.settings?.render();
}

/** Escape leaves a field first. Outside one, it ends a tour, or else closes every window. */
function onEscape({ key, defaultPrevented, target }: KeyboardEvent): void {
  if (key !== "Escape" || defaultPrevented) return;
  if (Tour.activeTour) return Tour.activeTour.exit();
  const dialog = target instanceof Element && target.closest("dialog");
  if (dialog) return void instances.get(dialog.id)?.close({ closeKey: true });
  if (target instanceof HTMLElement && target.matches("input, select, textarea, [contenteditable]"))
    return target.blur();
  for (const app of instances.values()) if (app.hasFrame) void app.close({ closeKey: true });
}

function onClick({ target }: MouseEvent): void {
  const link = (target as Element).closest<HTMLElement>("a[data-link], a.inline-roll[data-command]");
  if (link?.dataset.command) void ui.chat.processMessage(link.dataset.command);
  else if (link) void fromUuid(link.dataset.uuid).then(openSheet);
}

function onDragStart(event: DragEvent): void {
  const { type, uuid } = (event.target as HTMLElement).closest?.<HTMLElement>("a[data-link]")?.dataset ?? {};
  if (uuid) setDragEventData(event, { type, uuid });
}

export async function renderInterface(): Promise<void> {
  const notifications = h("div", { id: "chat-notifications" }, h("ol", { class: "chat-log plain themed theme-light" }));
  document.body.append(h("main", { id: "board" }, h("h1", {}, boot.manifest.title)), notifications);
  document.addEventListener("keydown", onEscape);
  document.addEventListener("click", onClick);
  document.addEventListener("dragstart", onDragStart);
  window.addEventListener("resize", () => instances.forEach((app) => app.setPosition()));

  const apps = Object.entries(CONFIG.ui).map(([name, type]) => [name, new type()] as const);
  Object.assign(ui, Object.fromEntries(apps));
  for (const [, app] of apps) await app.render({ force: true });
}
