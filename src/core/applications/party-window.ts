import { actorAt, createItem, openSheet } from "../../foundry/documents";
import { refuseIf, report } from "../../foundry/errors";
import { templatePath } from "../../foundry/templates";
import { notify, t } from "../../foundry/text";
import { partyMembers } from "../actors";
import { BaseActorModel } from "../data/actor";
import { BaseClockModel } from "../data/clock";
import { give, whyCannotCarry } from "../giving/moves";
import { openRequestDialog, ruleSetNamed, ruleSetsInUse } from "../rule-sets";
import type { AppOptions, Parts } from "./application";
import { BaseWindow } from "./base-window";
import { ChoiceWindow } from "./choice-window";
import { isElement } from "./dom";
import { EveningDialog } from "./evening-dialog";
import { HandOutDialog } from "./hand-out-dialog";
import { ImportDialog } from "./import-dialog";
import { askForNewClock } from "./new-clock";
import { askForNewScene, withUsesByScene } from "./new-scene";

/** The GM's window: the party at a glance, with requests, clocks, rests and new episodes a click away. */
export class PartyWindow extends BaseWindow {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "tercet-party",
    position: { width: 780 },
    window: { title: "TERCET.overview.title", contentClasses: ["tercet", "page"] },
    actions: {
      openActor: this.#openActor,
      request: this.#request,
      partyButton: this.#pressPartyButton,
      newScene: askForNewScene,
      endEvening: () => new EveningDialog().open(),
      handOut: () => new HandOutDialog().open(),
      newCharacter: () => new ChoiceWindow().open(),
      importExtras: (_event, { dataset }) => new ImportDialog(ruleSetNamed(dataset.key).id).open(),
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
        img: system.parent.img,
        down: system.downLabel,
        glance: system.glance(),
      }));
    return {
      clocks: BaseClockModel.all.map((clock) => ({ ...clock.face, glance: clock.glance() })),
      hasScenes: withUsesByScene().length > 0,
      ruleSets: ruleSetsInUse().map(({ id, partyButtons, extras }) => ({
        id,
        hasExtras: !!extras,
        name: t(`${id}.name`),
        buttons: partyButtons.map(({ label }) => t(label)),
        rows: rows.filter(({ ruleSet }) => ruleSet === id),
      })),
    };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void PartyWindow.#onDrop(event).catch(report));
  }

  /** A character's Item moves to whoever it is dropped on. One from a directory or a compendium is copied. */
  static async #onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const receiver = actorAt(isElement(event.target) ? event.target.closest<HTMLElement>(".glance")?.dataset.key : "");
    const { uuid } = Object(foundry.applications.ux.TextEditor.implementation.getDragEventData(event));
    const item = uuid && (await fromUuid(uuid));
    if (!receiver || !(item instanceof Item)) return;
    refuseIf(whyCannotCarry(item, receiver));
    if (item.actor === receiver) return;
    if (item.actor && !item.pack) await give(item, receiver);
    else await createItem(receiver, game.items.fromCompendium(item));
    notify(t("give.done", { item: item.name, name: receiver.name }));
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
