import { Refusal } from "../../foundry/errors";
import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { handOut, inWorld, readyCharacters, samples } from "../characters/ready";
import { ruleSetOf } from "../rule-sets";
import type { AppOptions, Parts } from "./application";
import { FormDialog } from "./form-dialog";

interface HandOutState {
  /** A character's UUID, by the id of each player. */
  to: Record<string, string>;
}

/** Where the GM gives players their characters. */
export class HandOutDialog extends FormDialog<HandOutState> {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "tercet-hand-out",
    position: { width: 420 },
    window: { title: "TERCET.handOut.title" },
  };

  static override PARTS: Parts = { body: { template: templatePath("core/applications/hand-out") }, ...super.PARTS };

  /** As they were on opening, so that none goes from the list halfway through. */
  #characters: Actor[] = [];

  override async open(): Promise<void> {
    this.#characters = readyCharacters(await samples());
    await super.open();
  }

  protected override get submitLabel(): string {
    return t("handOut.verb");
  }

  protected override _initialState(): HandOutState {
    return { to: {} };
  }

  protected override _prepareFormContext(): object {
    const options = this.#characters.map((actor) => ({
      value: actor.uuid,
      label: `${actor.name} (${t(`${ruleSetOf(actor)?.id ?? "note"}.name`)})`,
    }));
    return {
      players: game.users.players.map(({ id, name, character }) => ({
        name: `to.${id}`,
        label: name,
        value: this.formState.to[id ?? ""],
        blank: character ? t("handOut.keeps", { name: character.name }) : t("none"),
        options,
      })),
    };
  }

  protected override _whyCannotSubmit(): string | undefined {
    const picked = Object.values(this.formState.to).filter(Boolean);
    return new Set(picked).size < picked.length ? t("handOut.twice") : undefined;
  }

  protected override async _commit(): Promise<void> {
    for (const player of game.users.players) {
      const picked = this.#characters.find(({ uuid }) => uuid === this.formState.to[player.id ?? ""]);
      if (!picked) continue;
      const actor = await inWorld(picked);
      if (!actor || !game.actors.has(actor.id ?? "")) throw new Refusal("why.gone", { name: picked.name });
      await handOut(actor, player);
    }
  }
}
