import { nameOf, refTo } from "../../../../core/actor-ref";
import { BaseActorModel } from "../../../../core/data/actor";
import { shortText } from "../../../../core/data/fields";
import { BaseItemModel, type ItemMetadata } from "../../../../core/data/item";
import { actorAt } from "../../../../foundry/documents";
import { type DataOf, flag, oneOf, type Schema } from "../../../../foundry/fields";
import { signed, t, toOptions } from "../../../../foundry/text";
import { RESILIENCES, USUAL_DIFFICULTY } from "../../config";
import { difficultyField, weaponField } from "../fields";

/** The part of a prop that a roll to buy it keeps. */
export const wareSchema = () => ({
  weapon: weaponField(),
  /** What a first attack with it strikes. */
  strikes: oneOf(RESILIENCES),
  difficulty: difficultyField(USUAL_DIFFICULTY),
});

export const strikeOptions = () => toOptions(RESILIENCES, (resilience) => t(`doubles.strikes.${resilience}`));

const schema = () => ({
  ...wareSchema(),
  damaged: flag(),
  /** A UUID. */
  borrower: shortText(),
  /** New with each loan, so that giving one back does not end the next. */
  loanId: shortText(),
});

export interface PropModel extends DataOf<typeof schema> {}

/** A tool or a weapon. A lent one stays on its lender, so that lending needs no one else's permission. */
export class PropModel extends BaseItemModel {
  static override metadata: ItemMetadata = { ruleSet: "doubles" };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** The UUIDs of the actors that have been seen to lend a prop, so that no sheet has to search every token for them. */
  static readonly lenders = new Set<string>();

  override prepareBaseData(): void {
    const lender = this.borrower && this.parent.actor;
    if (lender && lender.id && !lender.pack) PropModel.lenders.add(lender.uuid);
  }

  /** What a borrower notes on giving it back. A loan from before these had ids goes by the prop's. */
  get loanKey(): string {
    return this.loanId || this.id;
  }

  /** Who has it now, if not its owner. It comes home when its borrower gives it back, or leaves the world. */
  get lentTo(): Actor | undefined {
    const borrower = actorAt(this.borrower);
    const isGivenBack = BaseActorModel.of(borrower)
      ?.marks("givenBack")
      .some(({ tag }) => tag === this.loanKey);
    return isGivenBack || borrower === this.parent.actor ? undefined : borrower;
  }

  /** Whether it was knocked away from whoever has it. The mark is on them, since they may not own the prop. */
  get isDropped(): boolean {
    const holder = BaseActorModel.of(this.lentTo ?? this.parent.actor);
    return !!holder?.marks("dropped").some(({ tag }) => tag === this.id);
  }

  /** The two ends of its loan, by the names that this user may see. */
  get loan(): { from: string; to: string } | undefined {
    const lender = this.parent.actor;
    const borrower = this.lentTo;
    if (!lender || !borrower) return undefined;
    return { from: nameOf(refTo(lender)), to: nameOf(refTo(borrower)) };
  }

  override get isAtHand(): boolean {
    return !this.lentTo && !this.isDropped;
  }

  override get detail(): string {
    const weapon = this.weapon && t("doubles.weapon", { n: signed(this.weapon) });
    return [weapon, this.damaged && t("doubles.damaged"), this.isDropped && t("doubles.dropped")]
      .filter(Boolean)
      .join(", ");
  }

  override formFields() {
    return [
      { name: "weapon", label: t("doubles.item.weapon") },
      { name: "strikes", label: t("doubles.strikes.name"), options: strikeOptions() },
      { name: "difficulty", label: t("doubles.item.difficulty") },
      { name: "damaged", label: t("doubles.item.damaged") },
    ];
  }

  /** A copy of a lent prop is not lent. */
  protected override _preCreate(): Promise<boolean | undefined> {
    const changes: object = { system: { borrower: "" } };
    this.parent.updateSource(changes);
    return super._preCreate();
  }
}
