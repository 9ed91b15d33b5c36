import { isGM } from "../../foundry/system";
import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { readyCharacters, samples } from "../characters/ready";
import { CharacterCard } from "../chat/character-card";
import { BaseActorModel } from "../data/actor";
import { ruleSetNamed, ruleSetsInUse } from "../rule-sets";
import { fitName } from "../text-limits";
import { inTurn } from "./actions";
import type { AppOptions, Parts } from "./application";
import { BaseWindow } from "./base-window";
import { BuilderDialog } from "./builder-dialog";

/** What meets a player who has no character: pick a ready one, or build your own. */
export class ChoiceWindow extends BaseWindow {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "tercet-choice",
    position: { width: 720 },
    window: { title: "TERCET.builder.title", contentClasses: ["tercet", "page"] },
    actions: { pick: this.#pick, build: this.#build },
  };

  static override PARTS: Parts = { choice: { template: templatePath("core/applications/choice") } };

  /** Lets a player go on with a wish that the GM has yet to accept. */
  static reopen({ ready, resolution, draft }: CharacterCard): Promise<void> {
    return ready ? new ChoiceWindow().open() : new BuilderDialog(resolution.id, draft).open();
  }

  readonly #newId = foundry.utils.randomID();
  #samples?: Actor[];

  protected override async _prepareContext(): Promise<object> {
    this.#samples ??= await samples();
    const ready = isGM() ? [] : readyCharacters(this.#samples).map((actor) => BaseActorModel.of(actor));
    return {
      gm: isGM(),
      ruleSets: ruleSetsInUse().map(({ id }) => ({
        id,
        name: t(`${id}.name`),
        pitch: t(`tour.${id}.pitch`),
        ready: ready.filter((system) => system?.metadata.ruleSet === id),
      })),
    };
  }

  /** Two quick picks make one card. */
  override _runAction(_name: string, run: () => unknown): Promise<unknown> {
    return inTurn(this.id, run);
  }

  static async #pick(this: ChoiceWindow, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    const system = BaseActorModel.of(readyCharacters(this.#samples ?? []).find(({ uuid }) => uuid === dataset.key));
    if (!system) return;
    const { parent: actor, concept, metadata } = system;
    const draft = { name: fitName(actor.name), concept, img: actor.img ?? "", scores: {}, words: {}, items: [] };
    await CharacterCard.send({ ruleSet: metadata.ruleSet, ready: actor.uuid, draft }, this.#newId);
    await this.close({ animate: false });
  }

  static async #build(this: ChoiceWindow, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    await this.close({ animate: false });
    await new BuilderDialog(ruleSetNamed(dataset.key).id).open();
  }
}
