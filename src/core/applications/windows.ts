/** The manners of every window but a sheet: one of a kind at a time, the focus there and back, and Escape. */
import { detachedInUse, renderBeside } from "../../foundry/detached-windows";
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

function listWhileOpen(app: Application): void {
  openWindows.set(app.id, app);
  app.addEventListener("close", () => {
    if (openWindows.get(app.id) === app) openWindows.delete(app.id);
  });
}

/** Opens a window in place of any other with its id, in the browser window that the user is working in. */
export async function openWindow(app: Application): Promise<void> {
  const detached = detachedInUse();
  const page = detached?.element.ownerDocument ?? document;
  const opener = page.activeElement;
  const old = openWindows.get(app.id);
  listWhileOpen(app);
  app.addEventListener("close", () => {
    if (page.activeElement === page.body && isElement(opener)) opener.focus();
  });
  await old?.close({ animate: false });
  await renderBeside(detached, app);
  if (!app.rendered) return;
  closeOnEscape(app);
  const first =
    app.element.querySelector<HTMLElement>("[autofocus]") ?? app.element.querySelector<HTMLElement>(".tercet");
  first?.focus();
}

/** Opens a window that the user has not asked for. They may be typing, so the focus stays where it is. */
export async function openUnasked(app: Application, position: { left: number; top: number }): Promise<void> {
  listWhileOpen(app);
  const typingIn = document.activeElement;
  await app.render({ force: true, position });
  if (isElement(typingIn) && app.element?.contains(document.activeElement)) typingIn.focus();
  if (app.rendered) closeOnEscape(app);
}
