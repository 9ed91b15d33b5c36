import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { slug } from "../actor-ref";
import { BaseActorModel } from "../data/actor";
import { fieldContext } from "../data/form-field";
import { cutOffPlan, endEvening, type EveningPlan, parties } from "../evening";
import type { RuleSet } from "../rule-sets";
import type { AppOptions, Parts } from "./application";
import { FormDialog } from "./form-dialog";

const AWARD_RANGE = { min: 0, max: 99 };

/** Takes the GM through goals met, awards, and a rest or a new episode. */
export class EveningDialog extends FormDialog<EveningPlan> {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "tercet-evening",
    position: { width: 520 },
    window: { title: "TERCET.evening.title" },
    actions: { awardAll: this.#awardAll },
  };

  static override PARTS: Parts = { body: { template: templatePath("core/applications/evening") }, ...super.PARTS };

  readonly #cutOff = cutOffPlan();

  protected override get submitLabel(): string {
    return t("evening.end");
  }

  protected override get warning(): string | undefined {
    return this.#cutOff && t("evening.cut");
  }

  protected override _initialState(): EveningPlan {
    return this.#cutOff ?? { id: foundry.utils.randomID(), goals: {}, awards: {}, rests: {}, words: "" };
  }

  /** A game may get its first character while the window is open. */
  protected override _reconcileState(): void {
    for (const { ruleSet, party } of parties()) {
      const defaults = ruleSet.evening.rest(party).fields?.map(({ name, value }) => [name, value]) ?? [];
      this.formState.rests[ruleSet.id] ??= { ...Object.fromEntries(defaults), taken: true };
    }
  }

  protected override _prepareFormContext(): object {
    const { goals } = this.formState;
    const all = parties();
    const open = all
      .flatMap(({ ruleSet, party }) => ruleSet.evening.goals?.(party) ?? [])
      .filter(({ key, isMet }) => !isMet || goals[key]);
    return {
      hasGoals: all.some(({ ruleSet }) => ruleSet.evening.goals),
      goals: open.map(({ key, label }) => ({ name: `goals.${key}`, label, value: goals[key] })),
      awards: all.flatMap(({ ruleSet, party }) => party.map((actor) => this.#awardContext(ruleSet, actor))),
      rests: all.map(({ ruleSet, party }) => this.#restContext(ruleSet, party)),
    };
  }

  #awardContext({ evening }: RuleSet, actor: Actor) {
    const { value, max } = BaseActorModel.of(actor)?.counter(evening.currency) ?? { value: 0, max: 0 };
    const award = this.formState.awards[slug(actor.uuid)] ?? 0;
    return {
      img: actor.img,
      name: `awards.${slug(actor.uuid)}`,
      label: t("effect.line", { name: actor.name, label: evening.currencyName() }),
      hint: t(value + award > max ? "evening.capped" : "evening.has", { n: value, max }),
      value: award,
      range: AWARD_RANGE,
    };
  }

  #restContext({ id, evening }: RuleSet, party: Actor[]) {
    const { title, intro, fields = [] } = evening.rest(party);
    const answers = this.formState.rests[id];
    return {
      id,
      intro,
      taken: {
        name: `rests.${id}.taken`,
        label: t("effect.line", { name: t(`${id}.name`), label: title }),
        value: answers?.taken,
      },
      fields: fields.map((field) =>
        fieldContext({ ...field, name: `rests.${id}.${field.name}`, value: answers?.[field.name] ?? field.value }),
      ),
    };
  }

  protected override _commit(): Promise<void> {
    return endEvening(this.formState);
  }

  static #awardAll(this: EveningDialog): void {
    const { awards } = this.formState;
    for (const { uuid } of parties().flatMap(({ party }) => party)) {
      awards[slug(uuid)] = Math.min(AWARD_RANGE.max, (awards[slug(uuid)] ?? 0) + 1);
    }
  }
}
