import { actorAt, openSheet, updateDocument } from "../../foundry/documents";
import { Refusal } from "../../foundry/errors";
import { templatePath } from "../../foundry/templates";
import { t, toOptions } from "../../foundry/text";
import { actorOption, type ActorRef, refTo, slug } from "../actor-ref";
import { partyMembers, targetableActors } from "../actors";
import { audienceOfRequest } from "../chat/audience";
import { changeChallenge, createChallenge } from "../chat/challenges";
import { postRequest } from "../chat/post";
import { isCharacterOf } from "../data/actor";
import { asksOf } from "../data/card-facts";
import type { LooseEnd } from "../data/card-parts";
import { type ChallengeData, ChallengeModel } from "../data/challenge";
import { BaseClockModel } from "../data/clock";
import { BaseProposalModel } from "../data/proposal";
import { ANSWER_MODES, BaseRequestModel, GROUP_RULES, TICKS_ON } from "../data/request-card";
import type { RuleSetId } from "../names";
import { endInWords, isTickedOff, looseEnds, tickOff } from "../recap/loose-ends";
import { type RequestOpening, ruleSetNamed } from "../rule-sets";
import { fitName } from "../text-limits";
import type { AppOptions, Parts } from "./application";
import { FormDialog } from "./form-dialog";

export interface ChallengeOpening extends RequestOpening {
  /** The prepared challenge to edit, in place of posting a request. */
  challenge?: Item;
}

interface CommonState extends Pick<BaseRequestModel, "group" | "waived" | "ticksOn"> {
  /** Who is asked, by the slug of each UUID. */
  to: Record<string, boolean>;
  mode: ChallengeData["mode"];
  hidden: boolean;
  /** A UUID, or blank. */
  clock: string;
}

/** The recap lists the rest. */
const MOST_ENDS = 6;

const ticked = (actors: { uuid: string }[]) => Object.fromEntries(actors.map(({ uuid }) => [slug(uuid), true]));

const isThere = ({ uuid }: ActorRef): boolean => !!actorAt(uuid);

/**
 * What all the GM's request dialogs share: who is asked, how they roll, and whether the difficulty is hidden. It posts a
 * request, perhaps in reply to a proposal, changes one whose dice have not fallen, or saves one for later.
 */
export abstract class RequestDialog<State extends object, Request extends BaseRequestModel> extends FormDialog<
  State & CommonState
> {
  static override DEFAULT_OPTIONS: AppOptions = {
    position: { width: 480 },
    actions: { askParty: this.#askParty, useEnd: this.#useEnd, saveForLater: this.#saveForLater },
  };

  static override PARTS: Parts = {
    options: { template: templatePath("core/applications/request-options") },
    footer: { template: templatePath("core/applications/request-footer") },
  };

  /** Of the message or the challenge that it makes. */
  readonly #newId = foundry.utils.randomID();
  #isForLater = false;
  /** What is still open in this game, and those of them that this request brings back. */
  #openEnds?: LooseEnd[];
  readonly #usedEnds = new Map<string, LooseEnd>();

  constructor(
    override readonly ruleSet: RuleSetId,
    protected readonly opening: ChallengeOpening,
  ) {
    super({
      id: `tercet-request-${ruleSet}-${(opening.changing ?? opening.proposal ?? opening.challenge)?.id ?? "new"}`,
    });
  }

  /** For a new request, with what the player's proposal decides filled in. */
  protected abstract _defaultState(proposal: BaseProposalModel | undefined): State;

  /** For changing a request, or a challenge, whose request is unsaved. */
  protected abstract _stateOf(request: Request): State;

  /** The context of its controls. */
  protected abstract _prepareControls(): object;

  /** The request's own fields, from the state. It may throw a Refusal. */
  protected abstract _terms(): Partial<Request>;

  /** Puts something that is still open among the things that may go wrong. */
  protected abstract _addConsequence(state: State, text: string): void;

  /** Called once the request is posted or changed. */
  protected async _onSaved(): Promise<void> {}

  /** Whether it has a difficulty, which the GM may hide, and so one success or failure for a clock to tick on. */
  protected get hasDifficulty(): boolean {
    return true;
  }

  override get title(): string {
    return t("request.title", { name: t(`${this.ruleSet}.name`) });
  }

  protected override get submitLabel(): string {
    if (this.opening.challenge) return t(this.#editedChallenge ? "challenge.save" : "challenge.saveCopy");
    return t(this.opening.changing ? "request.change" : "request.post");
  }

  /** One that is in a locked compendium, or has been deleted meanwhile, is saved as a new one. */
  get #editedChallenge(): Item | undefined {
    const { challenge } = this.opening;
    if (!challenge?.pack) return game.items.get(challenge?.id ?? "");
    return game.packs.get(challenge.pack)?.locked ? undefined : challenge;
  }

  protected override get warning(): string | undefined {
    return ChallengeModel.of(this.opening.challenge)?.whoIsGone;
  }

  protected override get ruleTopic(): string {
    return `${this.ruleSet}Request`;
  }

  protected override _initialState(): State & CommonState {
    const { targets = [], proposal, changing, challenge } = this.opening;
    const request = changing ?? ChallengeModel.of(challenge)?.request;
    if (request?.asks) {
      const { asks, hidden, group, waived, clock, ticksOn } = request;
      return {
        // A card or a challenge opens the dialog of its own rule set.
        ...this._stateOf(request as Request),
        // A challenge's dialog warns of those who are gone.
        to: ticked(challenge ? asks.targets.filter(isThere) : asks.targets),
        mode: ANSWER_MODES.find((mode) => mode === asks.mode) ?? "gm",
        hidden,
        group,
        waived,
        clock: clock && isThere(clock) ? clock.uuid : "",
        ticksOn,
      };
    }
    const state = this._defaultState(proposal);
    if (this.opening.looseEnd) this.#use(this.opening.looseEnd, state);
    return {
      ...state,
      to: ticked(targets),
      mode: proposal?.parent.whisper.length ? "gm" : "public",
      hidden: false,
      group: "none",
      waived: false,
      clock: "",
      ticksOn: "success",
    };
  }

  #use(end: LooseEnd, state: State): void {
    this._addConsequence(state, fitName(end.text));
    this.#usedEnds.set(end.key, end);
  }

  /** Newest first. Those of the characters who are asked, or anyone's. */
  get #endsOnOffer(): LooseEnd[] {
    this.#openEnds ??= looseEnds()
      .filter((end) => end.ruleSet === this.ruleSet && !isTickedOff(end))
      .reverse();
    const asked = this.targets.map(({ uuid }) => uuid);
    const isOnOffer = ({ key, on }: LooseEnd) =>
      !this.#usedEnds.has(key) && (!asked.length || asked.includes(on?.uuid ?? ""));
    return this.#openEnds.filter(isOnOffer).slice(0, MOST_ENDS);
  }

  /** What is on a sheet stays open until it is gone from there, and so does whatever the GM has taken out again. */
  async #tickOffUsed(terms: object): Promise<void> {
    const isPosted = ({ text }: LooseEnd) => JSON.stringify(terms).includes(JSON.stringify(fitName(text)).slice(1, -1));
    const paid = [...this.#usedEnds.values()].filter((end) => !end.isLasting && isPosted(end));
    if (paid.length) await tickOff(paid.map(({ key }) => key));
  }

  /** The players' characters first. A challenge may ask a token of a scene that is not in view. */
  get #candidates(): Actor[] {
    const prepared = ChallengeModel.of(this.opening.challenge)?.targets.map(({ uuid }) => actorAt(uuid)) ?? [];
    const actors = [...new Set([...targetableActors(isCharacterOf(this.ruleSet)), ...prepared])].filter(
      (actor) => !!actor,
    );
    return actors.sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner));
  }

  protected get targets(): Actor[] {
    return this.#candidates.filter(({ uuid }) => this.formState.to[slug(uuid)]);
  }

  protected override _prepareFormContext(): object {
    const { proposal, changing, challenge } = this.opening;
    return {
      ...this._prepareControls(),
      hasDifficulty: this.hasDifficulty,
      ends: this.#endsOnOffer.map((end) => ({ key: end.key, words: endInWords(end) })),
      mayWaive: !!proposal || !!changing,
      maySaveForLater: !proposal && !changing && !challenge,
      clocks: this.hasDifficulty && BaseClockModel.all.map(({ parent }) => actorOption(parent)),
      tickTriggers: toOptions(TICKS_ON, (trigger) => t(`clock.on.${trigger}`)),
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
    const terms = {
      ...this._terms(),
      group: targets.length > 1 ? state.group : "none",
      waived: state.waived,
      clock: this.#chosenClock(),
      ticksOn: state.ticksOn,
    } as const;
    const { changing, proposal, challenge } = this.opening;
    if (challenge || this.#isForLater) return this.#saveChallenge(terms);
    const stakes = BaseProposalModel.of(proposal?.id)?.stakes;
    if (stakes && stakes.id !== this.#newId) throw new Refusal("proposal.hasStakes");
    if (changing) await this.#change(changing.id, terms);
    else {
      const options = { targets, mode: state.mode, hidden: state.hidden, id: this.#newId };
      await postRequest(ruleSetNamed(this.ruleSet).Request, { ...terms, proposal: proposal?.id ?? "" }, options);
    }
    await this.#tickOffUsed(terms);
    await this._onSaved();
  }

  /** Refuses once if the clock has been deleted, so that it is not dropped unnoticed. */
  #chosenClock(): ActorRef | null {
    const { formState: state } = this;
    const clock = BaseClockModel.of(state.clock);
    if (clock || !state.clock) return clock?.ref ?? null;
    state.clock = "";
    throw new Refusal("clock.gone");
  }

  async #saveChallenge(terms: Partial<BaseRequestModel>): Promise<void> {
    const {
      ruleSet,
      formState: { mode, hidden },
    } = this;
    const system = { ruleSet, terms: JSON.stringify(terms), targets: this.targets.map(refTo), mode, hidden };
    const edited = this.#editedChallenge;
    if (edited) await changeChallenge(edited, terms.label ?? "", system);
    else await openSheet(await createChallenge(this.#newId, terms.label ?? "", system));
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

  /** It goes the way of any submit, so that the same faults stop it. */
  static async #saveForLater(this: RequestDialog<object, BaseRequestModel>): Promise<void> {
    this.#isForLater = true;
    await this.submit().finally(() => (this.#isForLater = false));
  }

  static #useEnd(this: RequestDialog<object, BaseRequestModel>, _event: MouseEvent, { dataset }: HTMLElement): void {
    const end = this.#endsOnOffer.find(({ key }) => key === dataset.key);
    if (end) this.#use(end, this.formState);
  }

  static #askParty(this: RequestDialog<object, BaseRequestModel>): void {
    this.formState.to = ticked(partyMembers(isCharacterOf(this.ruleSet)));
  }
}
