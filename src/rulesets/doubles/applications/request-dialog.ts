import { actorOption } from "../../../core/actor-ref";
import { targetableActors } from "../../../core/actors";
import type { Parts } from "../../../core/applications/application";
import { RequestDialog } from "../../../core/applications/request-dialog";
import type { BaseProposalModel } from "../../../core/data/proposal";
import type { RequestOpening } from "../../../core/rule-sets";
import { fitName } from "../../../core/text-limits";

import { templatePath } from "../../../foundry/templates";
import { toOptions } from "../../../foundry/text";
import { asScore, scoreName, SCORES, USUAL_DIFFICULTY } from "../config";
import { DoublesCharacterModel } from "../data/actor/character";
import { joinNamed, nothingNamed } from "../data/message/named";
import { DoublesRequestModel } from "../data/message/request";
import { difficultyContext, namingContext } from "./terms-context";

interface RequestState extends Pick<DoublesRequestModel, "label" | "difficulty" | "suggested" | "named"> {
  /** The UUID of the character whose traits are listed. The request does not name them. */
  opponent: string;
  traits: { name: string; offered: boolean }[];
}

/** Where the GM sets a Difficulty, and names what helps and hinders. */
export class DoublesRequestDialog extends RequestDialog<RequestState, DoublesRequestModel> {
  static override PARTS: Parts = {
    body: { template: templatePath("rulesets/doubles/applications/request-dialog") },
    ...super.PARTS,
  };

  constructor(opening: RequestOpening) {
    super("doubles", opening);
  }

  protected override _defaultState(proposal: BaseProposalModel | undefined): RequestState {
    return {
      label: proposal?.label ?? "",
      difficulty: USUAL_DIFFICULTY,
      suggested: asScore(proposal?.using) ?? "",
      named: nothingNamed(),
      opponent: "",
      traits: [],
    };
  }

  /** It becomes a circumstance that opposes the roll (D4). */
  protected override _addConsequence({ named }: RequestState, text: string): void {
    named.opposing = [...named.opposing.filter(Boolean), text];
  }

  protected override _stateOf({ label, difficulty, suggested, named, rivalTraits }: DoublesRequestModel): RequestState {
    const traits = rivalTraits.map((name) => ({ name, offered: true }));
    return { label, difficulty, suggested, named: joinNamed(named), opponent: "", traits };
  }

  /** They start unticked, so that the GM gives away only what they mean to. */
  protected override _onStateChange(name: string): void {
    if (name !== "opponent") return;
    const traits = DoublesCharacterModel.of(this.formState.opponent)?.traits ?? [];
    this.formState.traits = traits.map((trait) => ({ name: fitName(trait.name), offered: false }));
  }

  protected override _prepareControls(): object {
    const { difficulty, named } = this.formState;
    return {
      difficulties: difficultyContext(difficulty),
      scores: toOptions(SCORES, scoreName),
      naming: namingContext(named),
      opponents: targetableActors(
        (actor) => !actor.hasPlayerOwner && !!DoublesCharacterModel.of(actor)?.traits.length,
      ).map(actorOption),
    };
  }

  protected override _terms(): Partial<DoublesRequestModel> {
    const { label, difficulty, suggested, named, traits } = this.formState;
    const rivalTraits = traits.filter(({ offered }) => offered).map(({ name }) => name);
    return { label, difficulty, suggested, named: joinNamed(named), rivalTraits };
  }
}
