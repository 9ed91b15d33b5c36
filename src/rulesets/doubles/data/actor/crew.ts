import { isKnown, refTo, slug } from "../../../../core/actor-ref";
import { playersOf } from "../../../../core/actors";
import { type ActorMetadata, type ActorSource, BaseActorModel } from "../../../../core/data/actor";
import { shortText } from "../../../../core/data/fields";
import { actorAt, type Changes, updateDocument } from "../../../../foundry/documents";
import { type DataOf, map, type Schema } from "../../../../foundry/fields";
import { isGM } from "../../../../foundry/system";
import { t } from "../../../../foundry/text";
import { DoublesCharacterModel } from "./character";
import { type Goal, goalsField, goalsOf } from "./goal";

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

  /** Those who were members when a goal was met. */
  earnersOf({ met, earners }: Goal): DoublesCharacterModel[] {
    const uuids = met && !earners.length ? Object.values(this.members) : earners;
    return uuids.map((uuid) => DoublesCharacterModel.of(uuid)).filter((character) => !!character);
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

  /** A met goal that names no earners is owed to all, so it takes their names before one of them goes. */
  dismiss(uuid: string): Promise<void> {
    const owedToAll = goalsOf(this).filter(({ met, earners }) => met && !earners.length);
    const naming = owedToAll.map(({ key }) => ({ [`goals.${key}.earners`]: Object.values(this.members) }));
    return this.save({ [`members.${slug(uuid)}`]: undefined }, ...naming);
  }

  /** An award is claimed once for each key. So a goal that has been met keeps its key, and any other gets a new one. */
  protected override _detachCopy(copy: ActorSource, current: Actor | undefined): void {
    const shared = CrewModel.of(current)?.goals ?? {};
    const goals = goalsOf(this).map(({ key, ...goal }) => {
      const keepsKey = key in shared || goal.met || goal.earners.length > 0;
      return [keepsKey ? key : foundry.utils.randomID(), goal];
    });
    copy.system.goals = Object.fromEntries(goals);
  }

  override glance() {
    return [
      { label: t("doubles.crew.members"), value: this.characters.length },
      { label: t("doubles.goal.open"), value: goalsOf(this).filter(({ met }) => !met).length },
    ];
  }
}
