import { name } from "../kit/card/facts";
import { ItemModel } from "../kit/sheet/item";
import { nameOf, whoIs } from "../kit/who";
import { actorAt } from "../platform/documents";
import { flag, int, oneOf } from "../platform/fields";
import { withFields } from "../platform/models";
import { signed, t } from "../platform/text";
import { BEST_WEAPON, HARDEST, HIGHEST_SCORE, optionsOf, USUAL_DIFFICULTY } from "./scores";

export const POWER_KINDS = ["rating", "pool"] as const;

const question = (field: string, more = {}) => ({ name: field, label: t(`doubles.item.${field}`), ...more });

/** D2. A wound (D12) is a trait that hinders unless the roller says otherwise. */
export class Trait extends withFields(ItemModel, () => ({ wound: flag() })) {
  override questions() {
    return [question("wound")];
  }

  override get detail(): string {
    return this.wound ? t("doubles.wound") : "";
  }
}

/** D16: `rating` is the dice that it rolls, or the size of its pool. */
export class Power extends withFields(ItemModel, () => ({
  kind: oneOf(POWER_KINDS),
  rating: int(0, HIGHEST_SCORE, 2),
})) {
  override questions() {
    return [
      question("kind", { options: optionsOf("power", POWER_KINDS) }),
      question("rating", { min: 0, max: HIGHEST_SCORE }),
    ];
  }
}

export const wareFields = () => ({ weapon: int(0, BEST_WEAPON), difficulty: int(1, HARDEST, USUAL_DIFFICULTY) });

/** D3, D17, D18. A lent prop stays on its lender, so that lending needs no one else's permission. */
export class Prop extends withFields(ItemModel, () => ({ ...wareFields(), damaged: flag(), borrower: name() })) {
  override questions() {
    return [
      question("weapon", { min: 0, max: BEST_WEAPON }),
      question("difficulty", { min: 1, max: HARDEST }),
      question("damaged"),
    ];
  }

  /** Who has it now, if not its owner. It comes home when its borrower leaves the world. */
  get lentTo(): Actor | undefined {
    const borrower = actorAt(this.borrower);
    return borrower === this.parent.actor ? undefined : borrower;
  }

  /** The two ends of its loan, by the names that this user may see. */
  get loan() {
    const [from, to] = [this.parent.actor, this.lentTo];
    return from && to && { from: nameOf(whoIs(from)), to: nameOf(whoIs(to)) };
  }

  /** A copy of a lent prop is not lent. */
  protected override _preCreate(): Promise<boolean | undefined> {
    const changes: object = { system: { borrower: "" } };
    this.parent.updateSource(changes);
    return super._preCreate();
  }

  override get detail(): string {
    const weapon = this.weapon && t("doubles.weapon", { n: signed(this.weapon) });
    return [weapon, this.damaged && t("doubles.damaged")].filter(Boolean).join(", ");
  }
}
