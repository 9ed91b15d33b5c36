import { BaseProposalCard } from "../../../../core/chat/proposal-card";
import type { CardMetadata } from "../../../../core/data/card";
import { type DataOf, map, type Schema, shape } from "../../../../foundry/fields";
import { actionList } from "../../settings";
import { type Petition, petitionSchema } from "./petition";
import { ActionRequestModel } from "./request";

const schema = () => ({ petitions: map(shape(petitionSchema())) });

export interface PetitionLine extends Petition {
  key: string;
  /** A Bargain has `lapsed` if the stakes have changed so that it would buy nothing. */
  state: "open" | "granted" | "refused" | "lapsed";
}

function buysNothing({ kind, shifts }: Petition, { outcomes, automatic }: ActionRequestModel): boolean {
  if (kind !== "bargain") return false;
  return shifts ? !outcomes.some(({ name }) => name === shifts) : automatic;
}

export interface ActionProposalModel extends DataOf<typeof schema> {}

/** The player's side of the conversation: what they try, with which Action, and what they ask of the GM (A1, A15). */
export class ActionProposalModel extends BaseProposalCard {
  static override metadata: CardMetadata = { type: "actionProposal", ruleSet: "action" };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  override get usingName(): string {
    return actionList.entries.find(({ key }) => key === this.using)?.label ?? "";
  }

  override get stakes(): ActionRequestModel | undefined {
    return ActionRequestModel.of(super.stakes?.parent);
  }

  /** Each petition, with what the GM has made of it. */
  get petitionLines(): PetitionLine[] {
    const { stakes } = this;
    return Object.entries(this.petitions).map(([key, petition]) => {
      const line: PetitionLine = { key, ...(stakes?.decisions[key] ?? { ...petition, state: "open" }) };
      return stakes && line.state !== "refused" && buysNothing(line, stakes) ? { ...line, state: "lapsed" } : line;
    });
  }

  /** The one Bargain that is offered or struck. */
  get bargain(): PetitionLine | undefined {
    return this.petitionLines.find(({ kind, state }) => kind === "bargain" && ["open", "granted"].includes(state));
  }

  override get awaitsGM(): boolean {
    return super.awaitsGM || (this.isOpen && this.petitionLines.some(({ state }) => state === "open"));
  }
}
