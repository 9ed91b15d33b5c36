import { type AppOptions, TercetApplicationMixin } from "./application";
import { openWindow, openWindows } from "./windows";

/** A window that is not a sheet. It is redrawn whenever the world changes. */
export class BaseWindow extends TercetApplicationMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: AppOptions = { classes: ["tercet-window"], position: { height: "auto" } };

  /** If it is only one actor's data that has changed, only those that show something of that. */
  static refreshAll(changed?: Actor): void {
    for (const app of openWindows.values())
      if (app instanceof BaseWindow && (!changed || app.watches(changed))) void app.refresh();
  }

  watches(_actor: Actor): boolean {
    return true;
  }

  open(): Promise<void> {
    return openWindow(this);
  }

  async refresh(): Promise<void> {
    if (this.rendered) await this.render();
  }
}
