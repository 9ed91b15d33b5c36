import { isKnown, refTo, slug } from "../../../../core/actor-ref";
import { playersOf } from "../../../../core/actors";
import { type ActorMetadata, BaseActorModel } from "../../../../core/data/actor";
import { shortText } from "../../../../core/data/fields";
import { actorAt, type Changes, updateDocument } from "../../../../foundry/documents";
import { type DataOf, map, type Schema } from "../../../../foundry/fields";
import { isGM } from "../../../../foundry/system";
import { t } from "../../../../foundry/text";
import { DoublesCharacterModel } from "./character";
import { goalsField, goalsOf } from "./goal";

const schema = () => ({
  /** UUIDs, each by its slug. */
  members: map(shortText()),
  goals: goalsField(),
});

export interface CrewModel extends DataOf<typeof schema> {}

/** Its members own a crew, and each claims their own award, so nothing here waits for the GM. */
export class CrewModel extends BaseActorModel {
  static override metadata: ActorMetadata = { ruleSet: "doubles", bars: [], linked: true, isCharacter: false };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** The members that this user may know of. */
  get characters(): DoublesCharacterModel[] {
    return Object.values(this.members)
      .map((uuid) => DoublesCharacterModel.of(uuid))
      .filter((character) => !!character)
      .filter(({ parent }) => isKnown(refTo(parent)));
  }

  hasMember(uuid: string): boolean {
    return slug(uuid) in this.members;
  }

  /** Only a GM may change ownership. A member whom a player adds claims awards from their own sheet. */
  enlist(uuid: string): Promise<void> {
    const changes: Changes = { [`system.members.${slug(uuid)}`]: uuid };
    const newOwners = isGM() ? playersOf(actorAt(uuid)) : [];
    for (const { id } of newOwners) changes[`ownership.${id}`] = CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
    return updateDocument(this.parent, changes);
  }

  dismiss(uuid: string): Promise<void> {
    return this.save({ [`members.${slug(uuid)}`]: undefined });
  }

  override glance() {
    return [
      { label: t("doubles.crew.members"), value: this.characters.length },
      { label: t("doubles.goal.open"), value: goalsOf(this).filter(({ met }) => !met).length },
    ];
  }
}
