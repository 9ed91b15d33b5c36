import { report } from "../../foundry/errors";
import { isGM } from "../../foundry/system";
import { templatePath } from "../../foundry/templates";
import { BaseClockModel } from "../data/clock";
import { inTurn } from "./actions";
import { type AppOptions, type Parts, TercetApplicationMixin } from "./application";

const shownClocks = () => BaseClockModel.all.filter(({ isShown }) => isShown);

/** The clocks that the GM has shown, at the top of every screen. */
export class PinnedClocks extends TercetApplicationMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "tercet-clocks",
    window: { frame: false, positioned: false },
  };

  static override PARTS: Parts = { clocks: { template: templatePath("core/applications/pinned-clocks") } };

  static #instance?: PinnedClocks;

  /** A world that has shown no clock gets nothing in its page. */
  static async refresh(): Promise<void> {
    if (shownClocks().length) this.#instance ??= new PinnedClocks();
    await this.#instance?.render({ force: true });
  }

  protected override async _prepareContext(): Promise<object> {
    return { gm: isGM(), clocks: shownClocks().map(({ face }) => face) };
  }

  protected override _insertElement(element: HTMLElement): void {
    document.getElementById("ui-top")?.append(element);
  }

  /** It takes its turn with the clicks on the clock's sheet, so that each one counts. */
  override _onStep({ dataset: { uuid = "", by } }: HTMLElement): void {
    inTurn(uuid, () => BaseClockModel.of(uuid)?.tick(Number(by))).catch(report);
  }
}
