import { updateDocument } from "../../foundry/documents";
import { Refusal } from "../../foundry/errors";
import type { Mode } from "../../foundry/modes";
import { templatePath } from "../../foundry/templates";
import { t, toOptions } from "../../foundry/text";
import { refTo, slug } from "../actor-ref";
import { partyMembers, targetableActors } from "../actors";
import { audienceOfRequest } from "../chat/audience";
import { postRequest } from "../chat/post";
import { isCharacterOf } from "../data/actor";
import { asksOf } from "../data/card-facts";
import type { BaseProposalModel } from "../data/proposal";
import { BaseRequestModel, GROUP_RULES } from "../data/request-card";
import type { RuleSetId } from "../names";
import { type RequestOpening, ruleSetNamed } from "../rule-sets";
import type { AppOptions, Parts } from "./application";
import { FormDialog } from "./form-dialog";

const ANSWER_MODES = ["public", "gm", "blind"] as const;

interface CommonState extends Pick<BaseRequestModel, "group" | "waived"> {
  /** Who is asked, by the slug of each UUID. */
  to: Record<string, boolean>;
  mode: Mode;
  hidden: boolean;
}

const ticked = (actors: { uuid: string }[]) => Object.fromEntries(actors.map(({ uuid }) => [slug(uuid), true]));

/**
 * What all the GM's request dialogs share: who is asked, how they roll, and whether the difficulty is hidden. It posts a
 * request, perhaps in reply to a proposal, or changes one whose dice have not fallen.
 */
export abstract class RequestDialog<State extends object, Request extends BaseRequestModel> extends FormDialog<
  State & CommonState
> {
  static override DEFAULT_OPTIONS: AppOptions = { position: { width: 480 }, actions: { askParty: this.#askParty } };

  static override PARTS: Parts = {
    options: { template: templatePath("core/applications/request-options") },
    ...super.PARTS,
  };

  readonly #messageId = foundry.utils.randomID();

  constructor(
    override readonly ruleSet: RuleSetId,
    protected readonly opening: RequestOpening,
  ) {
    super({ id: `tercet-request-${ruleSet}-${(opening.changing ?? opening.proposal)?.id ?? "new"}` });
  }

  /** For a new request, with what the player's proposal decides filled in. */
  protected abstract _defaultState(proposal: BaseProposalModel | undefined): State;

  /** For changing a request. */
  protected abstract _stateOf(request: Request): State;

  /** The context of its controls. */
  protected abstract _prepareControls(): object;

  /** The request's own fields, from the state. It may throw a Refusal. */
  protected abstract _terms(): Partial<Request>;

  /** Called once the request is posted or changed. */
  protected async _onSaved(): Promise<void> {}

  /** Whether it has a difficulty, which the GM may hide. */
  protected get hasDifficulty(): boolean {
    return true;
  }

  override get title(): string {
    return t("request.title", { name: t(`${this.ruleSet}.name`) });
  }

  protected override get submitLabel(): string {
    return t(this.opening.changing ? "request.change" : "request.post");
  }

  protected override get ruleTopic(): string {
    return `${this.ruleSet}Request`;
  }

  protected override _initialState(): State & CommonState {
    const { targets = [], proposal, changing } = this.opening;
    if (changing?.asks) {
      const { asks, hidden, group, waived } = changing;
      // A card opens the dialog of its own rule set.
      return {
        ...this._stateOf(changing as Request),
        to: ticked(asks.targets),
        mode: asks.mode,
        hidden,
        group,
        waived,
      };
    }
    const mode = proposal?.parent.whisper.length ? "gm" : "public";
    return { ...this._defaultState(proposal), to: ticked(targets), mode, hidden: false, group: "none", waived: false };
  }

  /** The players' characters first. */
  get #candidates(): Actor[] {
    const actors = targetableActors(isCharacterOf(this.ruleSet));
    return actors.sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner));
  }

  protected get targets(): Actor[] {
    return this.#candidates.filter(({ uuid }) => this.formState.to[slug(uuid)]);
  }

  protected override _prepareFormContext(): object {
    const { proposal, changing } = this.opening;
    return {
      ...this._prepareControls(),
      hasDifficulty: this.hasDifficulty,
      mayWaive: !!proposal || !!changing,
      groupRules: this.targets.length > 1 && toOptions(GROUP_RULES, (rule) => t(`group.rule.${rule}`)),
      modes: toOptions(ANSWER_MODES, (mode) => t(`mode.${mode}`)),
      candidates: this.#candidates.map((actor) => ({
        name: `to.${slug(actor.uuid)}`,
        label: refTo(actor).name,
        value: this.formState.to[slug(actor.uuid)],
      })),
    };
  }

  protected override async _commit(): Promise<void> {
    const { formState: state, targets } = this;
    // A request for someone who has just left must not go out to anyone instead.
    const someoneLeft = targets.length < Object.values(state.to).filter(Boolean).length;
    state.to = ticked(targets);
    if (someoneLeft) throw new Refusal("why.gone", { name: t("someone") });
    const terms = { ...this._terms(), group: targets.length > 1 ? state.group : "none", waived: state.waived } as const;
    const { changing, proposal } = this.opening;
    if (changing) await this.#change(changing.id, terms);
    else {
      const options = { targets, mode: state.mode, hidden: state.hidden, id: this.#messageId };
      await postRequest(ruleSetNamed(this.ruleSet).Request, { ...terms, proposal: proposal?.id ?? "" }, options);
    }
    await this._onSaved();
  }

  async #change(id: string, terms: object): Promise<void> {
    const request = BaseRequestModel.of(id);
    if (!request) throw new Refusal("card.gone");
    if (request.answers.length) throw new Refusal("request.diceHaveFallen");
    const { mode, hidden } = this.formState;
    const former = [...request.former, JSON.stringify(request.terms)];
    const system = { ...terms, former, hidden, asks: asksOf(this.targets.map(refTo), mode) };
    await updateDocument(request.parent, { system, ...audienceOfRequest(this.targets, mode) });
  }

  static #askParty(this: RequestDialog<object, BaseRequestModel>): void {
    this.formState.to = ticked(partyMembers(isCharacterOf(this.ruleSet)));
  }
}
