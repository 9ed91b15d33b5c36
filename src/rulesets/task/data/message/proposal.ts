import { BaseProposalCard } from "../../../../core/chat/proposal-card";
import type { CardMetadata } from "../../../../core/data/card";
import { shortText } from "../../../../core/data/fields";
import { type DataOf, flag, int, list, map, oneOf, type Schema, shape } from "../../../../foundry/fields";
import { LIMITS } from "../../../../rules";
import { REQUEST_KINDS, UNITS, WORKS } from "../../config";
import { statList } from "../../settings";
import { TaskCharacterModel } from "../actor/character";
import { SkillModel } from "../item/items";
import { adjustmentValueField } from "./deed";

const schema = () => ({
  /** What the player took it for. The GM's dialog starts from these two. */
  kind: oneOf(REQUEST_KINDS),
  work: oneOf(WORKS),
  /** The roll dialog's controls as they stood, less whatever costs something. */
  plan: shape({
    picks: map(flag()),
    boosts: map(flag()),
    dice: int(-LIMITS.dice, LIMITS.dice),
    points: adjustmentValueField(),
    named: list(shape({ name: shortText(), value: adjustmentValueField(), unit: oneOf(UNITS) })),
  }),
});

export interface TaskProposalModel extends DataOf<typeof schema> {}

/** What a player tries, and with what. The GM answers it with a difficulty. */
export class TaskProposalModel extends BaseProposalCard {
  static override metadata: CardMetadata = { type: "taskProposal", ruleSet: "task" };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** Its Stat and its Skill. */
  override get usingName(): string {
    const stat = statList.entries.find(({ key }) => key === this.using);
    const traits = TaskCharacterModel.of(this.actorDocument)?.traits ?? [];
    const skill = traits.find((trait) => trait instanceof SkillModel && this.plan.picks[trait.id]);
    return [stat?.label, skill?.name].filter(Boolean).join(" + ");
  }
}
