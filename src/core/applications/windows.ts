/** The manners of every window but a sheet: one of a kind at a time, the focus there and back, and Escape. */
import { isElement } from "./dom";

type Application = foundry.applications.api.ApplicationV2.Any;

/** By id. Unlike Foundry's own list, this has those that are still being drawn. */
export const openWindows = new Map<string, Application>();

function closeOnEscape(app: Application): void {
  app.element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    // Foundry's own Escape would close every window.
    event.stopPropagation();
    void app.close();
  });
}

/** Opens a window in place of any other with its id. */
export async function openWindow(app: Application): Promise<void> {
  const opener = document.activeElement;
  const old = openWindows.get(app.id);
  openWindows.set(app.id, app);
  app.addEventListener("close", () => {
    if (openWindows.get(app.id) === app) openWindows.delete(app.id);
    if (document.activeElement === document.body && isElement(opener)) opener.focus();
  });
  await old?.close({ animate: false });
  await app.render({ force: true });
  if (!app.rendered) return;
  closeOnEscape(app);
  const first =
    app.element.querySelector<HTMLElement>("[autofocus]") ?? app.element.querySelector<HTMLElement>(".tercet");
  first?.focus();
}
