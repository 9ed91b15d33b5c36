import { LOG_SCROLLER, logsInView } from "../../foundry/chat-log";
import { targetedActors } from "../../foundry/documents";
import { isGM } from "../../foundry/system";
import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";

import { hasNoCharacter } from "../characters/ready";
import { waitingForMe } from "../chat/waiting";
import { openRequestDialog, openRollDialog, ruleSetsInUse } from "../rule-sets";
import { type AppOptions, type Parts, TercetApplicationMixin } from "./application";
import { ChoiceWindow } from "./choice-window";
import { FoesPanel } from "./foes-panel";
import { PartyWindow } from "./party-window";
import { RecapDialog } from "./recap-dialog";
import { WaitingWindow } from "./waiting-window";

/**
 * What waits for me, the quick rollers, and the GM's requests and Party. There is one above each chat log, and while no
 * log is in view, one docked above the hotbar.
 */
export class Toolbar extends TercetApplicationMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: AppOptions = {
    classes: ["tercet-toolbar"],
    window: { frame: false, positioned: false },
    actions: {
      quickRoll: (_event, { dataset }) => openRollDialog(dataset.key),
      request: (_event, { dataset }) => openRequestDialog(dataset.key, { targets: targetedActors() }),
      openWaiting: () => new WaitingWindow().open(),
      openParty: () => new PartyWindow().open(),
      openFoes: () => new FoesPanel().open(),
      openRecap: () => new RecapDialog().open(),
      newCharacter: () => new ChoiceWindow().open(),
    },
  };

  static override PARTS: Parts = { bar: { template: templatePath("core/applications/toolbar") } };

  /** By the element of its log. The log can be popped out, and then there are two. */
  static readonly #byLog = new Map<HTMLElement, Toolbar>();

  static #docked?: Toolbar;

  static dockIfNeeded(): void {
    if (logsInView().length) {
      void this.#docked?.close({ animate: false });
      this.#docked = undefined;
    } else if (!this.#docked) {
      this.#docked = new Toolbar();
      void this.#docked.render({ force: true });
    }
  }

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
    for (const toolbar of [...this.#byLog.values(), this.#docked]) void toolbar?.render();
  }, 50);

  constructor(readonly log?: HTMLElement) {
    super({ classes: log ? [] : ["docked"] });
  }

  protected override async _prepareContext(): Promise<object> {
    const ruleSets = ruleSetsInUse().map(({ id }) => ({ id, name: t(`${id}.name`) }));
    return {
      waiting: waitingForMe().length,
      gm: isGM(),
      hasNoCharacter: hasNoCharacter(game.user),
      ruleSets,
      hasFoes: isGM() && ruleSetsInUse().some(({ fight }) => fight),
    };
  }

  protected override _insertElement(element: HTMLElement): void {
    if (this.log) this.log.querySelector(LOG_SCROLLER)?.before(element);
    else document.getElementById("ui-bottom")?.prepend(element);
  }
}
