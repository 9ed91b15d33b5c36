import { flag } from "../../foundry/fields";
import { setting } from "../../foundry/settings";
import { SYSTEM } from "../../foundry/system";
import { templatePath } from "../../foundry/templates";
import { t, toOptions } from "../../foundry/text";
import { inWorld, samples } from "../characters/ready";
import { BaseActorModel } from "../data/actor";
import { inUse, ruleSets } from "../rule-sets";
import type { AppOptions, Parts } from "./application";
import { FormDialog } from "./form-dialog";
import { HandOutDialog } from "./hand-out-dialog";

export const welcomed = setting("welcomed", () => flag());

interface WelcomeState {
  /** By rule set. */
  use: Record<string, boolean>;
  /** By setting. */
  answers: Record<string, string>;
  samples: boolean;
  handOut: boolean;
  tour: string;
}

const firstRunSettings = () => ruleSets.flatMap((ruleSet) => ruleSet.firstRunSettings ?? []);

/** The ready characters of the rule sets in use, but for those that the world already has. */
async function importSamples(): Promise<void> {
  for (const sample of await samples()) {
    const metadata = BaseActorModel.of(sample)?.metadata;
    if (metadata?.linked && inUse.get(metadata.ruleSet)?.get()) await inWorld(sample);
  }
}

/** A new world's first questions to its GM: which rule sets, their open points, sample characters, and a tour. */
export class WelcomeDialog extends FormDialog<WelcomeState> {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "tercet-welcome",
    position: { width: 480 },
    window: { title: "TERCET.welcome.title" },
  };

  static override PARTS: Parts = { body: { template: templatePath("core/applications/welcome") }, ...super.PARTS };

  readonly #isFirstRun = !welcomed.get();

  /** Another GM may answer first. */
  override async refresh(): Promise<void> {
    if (this.#isFirstRun && welcomed.get()) await this.close({ animate: false });
    else await super.refresh();
  }

  protected override get submitLabel(): string {
    return t("welcome.start");
  }

  get #chosenIds() {
    return ruleSets.map(({ id }) => id).filter((id) => this.formState.use[id]);
  }

  protected override _initialState(): WelcomeState {
    return {
      use: Object.fromEntries([...inUse].map(([id, used]) => [id, used.get()])),
      answers: Object.fromEntries(firstRunSettings().map(({ key, get }) => [key, get()])),
      samples: !welcomed.get(),
      handOut: false,
      tour: "",
    };
  }

  protected override _prepareFormContext(): object {
    const { use, answers } = this.formState;
    return {
      ruleSets: ruleSets.map(({ id, firstRunSettings = [] }) => ({
        id,
        label: t(`${id}.name`),
        pitch: t(`tour.${id}.pitch`),
        used: use[id],
        questions: firstRunSettings.map(({ key, options }) => ({
          name: `answers.${key}`,
          label: t(`setting.${key}.name`),
          hint: t(`setting.${key}.hint`),
          options: options(),
          value: answers[key],
        })),
      })),
      tours: toOptions(this.#chosenIds, (id) => t(`${id}.name`)),
    };
  }

  protected override _whyCannotSubmit(): string | undefined {
    return this.#chosenIds.length ? undefined : t("welcome.none");
  }

  protected override async _commit(): Promise<void> {
    const { use, answers, tour } = this.formState;
    for (const [id, used] of inUse) await used.set(!!use[id]);
    for (const { key, get, set } of firstRunSettings()) await set(answers[key] ?? get());
    if (this.formState.samples) await importSamples();
    await welcomed.set(true);
    if (this.formState.handOut) await new HandOutDialog().open();
    if (use[tour]) void game.tours.get(`${SYSTEM}.${tour}`)?.start();
  }
}
