import { targetedActors } from "../../foundry/documents";
import { isGM } from "../../foundry/system";
import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { exportRecap } from "../chat/recap";
import { waitingForMe } from "../chat/waiting";
import { openRequestDialog, openRollDialog, ruleSetsInUse } from "../rule-sets";
import { type AppOptions, type Parts, TercetApplicationMixin } from "./application";
import { FoesPanel } from "./foes-panel";
import { PartyWindow } from "./party-window";
import { WaitingWindow } from "./waiting-window";

/** The bar above a chat log: what waits for me, the quick rollers, and the GM's requests and Party. */
export class Toolbar extends TercetApplicationMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: AppOptions = {
    classes: ["tercet-toolbar"],
    window: { frame: false, positioned: false },
    actions: {
      quickRoll: (_event, { dataset }) => openRollDialog(dataset.key),
      request: (_event, { dataset }) => openRequestDialog(dataset.key, targetedActors()),
      openWaiting: () => new WaitingWindow().open(),
      openParty: () => new PartyWindow().open(),
      openFoes: () => new FoesPanel().open(),
      exportRecap,
    },
  };

  static override PARTS: Parts = { bar: { template: templatePath("core/applications/toolbar") } };

  /** By the element of its log. The log can be popped out, and then there are two. */
  static readonly #byLog = new Map<HTMLElement, Toolbar>();

  static addTo(log: HTMLElement): void {
    for (const [otherLog, toolbar] of this.#byLog) {
      const isInPlace = otherLog.isConnected && (!toolbar.rendered || otherLog.contains(toolbar.element));
      if (isInPlace) continue;
      this.#byLog.delete(otherLog);
      void toolbar.close({ animate: false });
    }
    if (this.#byLog.has(log)) return;
    const toolbar = new Toolbar(log);
    this.#byLog.set(log, toolbar);
    void toolbar.render({ force: true });
  }

  /** Waits a moment, so that a new card is on screen first, and a burst of changes draws the bars once. */
  static readonly refreshAll = foundry.utils.debounce(() => {
    for (const toolbar of this.#byLog.values()) void toolbar.render();
  }, 50);

  constructor(readonly log: HTMLElement) {
    super();
  }

  protected override async _prepareContext(): Promise<object> {
    const ruleSets = ruleSetsInUse().map(({ id }) => ({ id, name: t(`${id}.name`) }));
    return {
      waiting: waitingForMe().length,
      gm: isGM(),
      ruleSets,
      hasFoes: isGM() && ruleSetsInUse().some(({ fight }) => fight),
    };
  }

  protected override _insertElement(element: HTMLElement): void {
    this.log.prepend(element);
  }
}
