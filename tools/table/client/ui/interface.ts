import { instances } from "../apps/application";
import { setDragEventData } from "../apps/drag-drop";
import { h } from "../core/dom";
import { CONFIG, boot, game, ui } from "../core/state";
import { fromUuid } from "../documents/uuid";

import { TABS } from "./sidebar";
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
  if (ui.context) return void ui.context.close();
  if (Tour.activeTour) return Tour.activeTour.exit();
  const dialog = target instanceof Element && target.closest("dialog");
  if (dialog) return void instances.get(dialog.id)?.close({ closeKey: true });
  if (target instanceof HTMLElement && target.matches("input, select, textarea, [contenteditable]"))
    return target.blur();
  for (const app of instances.values()) if (app.hasFrame) void app.close({ closeKey: true });
}

function onClick(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLElement>("a[data-link], a.inline-roll[data-command]");
  if (link?.dataset.command) void ui.chat.processMessage(link.dataset.command);
  else if (link) void fromUuid(link.dataset.uuid).then((found) => found?._onClickDocumentLink(event));
}

function onDragStart(event: DragEvent): void {
  const { type, uuid } = (event.target as HTMLElement).closest?.<HTMLElement>("a[data-link]")?.dataset ?? {};
  if (uuid) setDragEventData(event, { type, uuid });
}

/** Foundry's regions. Each application takes the place of the template that has its id. */
function regions(): HTMLElement {
  const place = (id: string) => h("template", { id });
  const notifications = h("div", { id: "chat-notifications" }, h("ol", { class: "chat-log plain themed theme-light" }));
  return h(
    "div",
    { id: "interface" },
    h("section", { id: "ui-left" }, place("players")),
    h("div", { id: "ui-top" }),
    h("div", { id: "ui-bottom" }, place("hotbar")),
    h("section", { id: "ui-right" }, notifications, place("sidebar")),
  );
}

export async function renderInterface(): Promise<void> {
  const { title, background } = boot.manifest;
  const backdrop = background?.startsWith("systems/") ? h("img", { src: background, alt: "" }) : h("h1", {}, title);
  document.body.append(h("main", { id: "board" }, backdrop), regions());
  game.tooltip._listen();
  game.keybindings._listen();
  document.addEventListener("keydown", onEscape);
  document.addEventListener("click", onClick);
  document.addEventListener("dragstart", onDragStart);
  window.addEventListener("resize", () => instances.forEach((app) => app.setPosition()));

  const apps = Object.entries(CONFIG.ui).map(([name, type]) => [name, new type()] as const);
  Object.assign(ui, Object.fromEntries(apps));
  // An application that a system adds to CONFIG.ui is built, but must render itself.
  const own = ["sidebar", ...Object.keys(TABS), "players", "hotbar"];
  for (const [name, app] of apps) if (own.includes(name)) await app.render({ force: true });
}
