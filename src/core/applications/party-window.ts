import { actorAt, openSheet } from "../../foundry/documents";
import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { partyMembers } from "../actors";
import { BaseActorModel } from "../data/actor";
import { BaseClockModel } from "../data/clock";
import { openRequestDialog, ruleSetNamed, ruleSetsInUse } from "../rule-sets";
import type { AppOptions, Parts } from "./application";
import { BaseWindow } from "./base-window";
import { askForNewClock } from "./new-clock";
import { askForNewScene, withUsesByScene } from "./new-scene";

/** The GM's window: the party at a glance, with requests, clocks, rests and new episodes a click away. */
export class PartyWindow extends BaseWindow {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "tercet-party",
    position: { width: 680 },
    window: { title: "TERCET.overview.title", contentClasses: ["tercet", "page"] },
    actions: {
      openActor: this.#openActor,
      request: this.#request,
      partyButton: this.#pressPartyButton,
      newScene: askForNewScene,
      newClock: askForNewClock,
      showClock: this.#showClock,
    },
  };

  static override PARTS: Parts = { party: { template: templatePath("core/applications/party") } };

  protected override async _prepareContext(): Promise<object> {
    const members = partyMembers((actor) => !!BaseActorModel.of(actor)?.metadata.isCharacter);
    const rows = BaseActorModel.inWorld()
      .filter((system) => !(system instanceof BaseClockModel))
      .filter(({ parent, metadata }) => !metadata.isCharacter || members.includes(parent))
      .map((system) => ({
        ...system.metadata,
        uuid: system.parent.uuid,
        name: system.parent.name,
        down: system.downLabel,
        glance: system.glance(),
      }));
    return {
      clocks: BaseClockModel.all.map((clock) => ({ ...clock.face, glance: clock.glance() })),
      hasScenes: withUsesByScene().length > 0,
      ruleSets: ruleSetsInUse().map(({ id, partyButtons }) => ({
        id,
        name: t(`${id}.name`),
        buttons: partyButtons.map(({ label }) => t(label)),
        rows: rows.filter(({ ruleSet }) => ruleSet === id),
      })),
    };
  }

  static #openActor(_event: MouseEvent, { dataset }: HTMLElement): unknown {
    return openSheet(actorAt(dataset.key));
  }

  static #showClock(_event: MouseEvent, { dataset }: HTMLElement): unknown {
    return BaseClockModel.of(dataset.key)?.setShown(dataset.value === "true");
  }

  static #request(_event: MouseEvent, { dataset }: HTMLElement): Promise<unknown> {
    const actor = actorAt(dataset.key);
    return openRequestDialog(dataset.ruleSet, { targets: actor ? [actor] : [] });
  }

  static #pressPartyButton(_event: MouseEvent, { dataset }: HTMLElement): unknown {
    return ruleSetNamed(dataset.ruleSet).partyButtons[Number(dataset.key)]?.onClick();
  }
}
