import { Refusal } from "../../foundry/errors";
import type { Mode } from "../../foundry/modes";
import { templatePath } from "../../foundry/templates";
import { t, toOptions } from "../../foundry/text";
import { refTo, slug } from "../actor-ref";
import { partyMembers, targetableActors } from "../actors";
import type { RequestOptions } from "../chat/post";
import { isCharacterOf } from "../data/actor";
import type { RuleSetId } from "../names";
import type { AppOptions, Parts } from "./application";
import { FormDialog } from "./form-dialog";

const ANSWER_MODES = ["public", "gm", "blind"] as const;

interface CommonState {
  /** Who is asked, by the slug of each UUID. */
  to: Record<string, boolean>;
  mode: Mode;
  hidden: boolean;
}

const ticked = (actors: Actor[]) => Object.fromEntries(actors.map(({ uuid }) => [slug(uuid), true]));

/** What all the GM's request dialogs share: who is asked, how they roll, and whether the difficulty is hidden. */
export abstract class RequestDialog<State extends object> extends FormDialog<State & CommonState> {
  static override DEFAULT_OPTIONS: AppOptions = { position: { width: 480 }, actions: { askParty: this.#askParty } };

  static override PARTS: Parts = {
    options: { template: templatePath("core/applications/request-options") },
    ...super.PARTS,
  };

  readonly #targets: Actor[];
  readonly #messageId = foundry.utils.randomID();

  constructor(
    override readonly ruleSet: RuleSetId,
    targets: Actor[],
  ) {
    super({ id: `tercet-request-${ruleSet}` });
    this.#targets = targets;
  }

  protected abstract _defaultState(): State;

  /** The context of its controls. */
  protected abstract _prepareControls(): object;

  /** Posts the request. */
  protected abstract _post(options: RequestOptions): Promise<unknown>;

  /** Whether it has a difficulty, which the GM may hide. */
  protected get hasDifficulty(): boolean {
    return true;
  }

  override get title(): string {
    return t("request.title", { name: t(`${this.ruleSet}.name`) });
  }

  protected override get submitLabel(): string {
    return t("request.post");
  }

  protected override get ruleTopic(): string {
    return `${this.ruleSet}Request`;
  }

  protected override _initialState(): State & CommonState {
    return { ...this._defaultState(), to: ticked(this.#targets), mode: "public", hidden: false };
  }

  /** The players' characters first. */
  get #candidates(): Actor[] {
    const actors = targetableActors(isCharacterOf(this.ruleSet));
    return actors.sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner));
  }

  protected override _prepareFormContext(): object {
    return {
      ...this._prepareControls(),
      hasDifficulty: this.hasDifficulty,
      modes: toOptions(ANSWER_MODES, (mode) => t(`mode.${mode}`)),
      candidates: this.#candidates.map((actor) => ({
        name: `to.${slug(actor.uuid)}`,
        label: refTo(actor).name,
        value: this.formState.to[slug(actor.uuid)],
      })),
    };
  }

  protected override _commit(): Promise<unknown> {
    const state = this.formState;
    const targets = this.#candidates.filter(({ uuid }) => state.to[slug(uuid)]);
    // A request for someone who has just left must not go out to anyone instead.
    const someoneLeft = targets.length < Object.values(state.to).filter(Boolean).length;
    state.to = ticked(targets);
    if (someoneLeft) throw new Refusal("why.gone", { name: t("someone") });
    return this._post({ targets, mode: state.mode, hidden: state.hidden, id: this.#messageId });
  }

  static #askParty(this: RequestDialog<object>): void {
    this.formState.to = ticked(partyMembers(isCharacterOf(this.ruleSet)));
  }
}
