import { type ActorRef, sheetless } from "../../../../core/actor-ref";
import { isStanding } from "../../../../core/actors";
import type { Boost } from "../../../../core/data/boost";
import type { BaseCardModel } from "../../../../core/data/card";
import type { CardEffect, Passage, Trigger } from "../../../../core/data/card-parts";
import type { FormField } from "../../../../core/data/form-field";
import { BaseRollModel } from "../../../../core/data/roll-card";
import type { DiceCounts, Faces } from "../../../../core/dice/d6-roll";
import type { Schema } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { task } from "../../../../rules";
import { type Meeting, mirror } from "../../dice/meeting";
import { sharedRoll } from "../../dice/shared-throw";
import { TaskRoll } from "../../dice/task-roll";
import type { Deed } from "./deed";
import { deedCorrections, deedRulings } from "./roll-amendments";
import {
  againSeries,
  difficultyOf,
  furtherDice,
  furtherSeries,
  type OwnRollerFacts,
  rerollSeries,
  rollerSchema,
} from "./roll-facts";
import { recountDeed } from "./roll-recap";
import { failureOf, isIdle, type ResolvedDeed, type TaskResolution, triggersOfVerdict } from "./roll-resolution";

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- it must repeat the class's parameter
export interface BaseTaskRollModel<Resolution extends TaskResolution = TaskResolution> extends OwnRollerFacts {}

/** What a plain roll and a split roll share: Core Dice, rerolls, their price, and deeds that meet a rival. */
export abstract class BaseTaskRollModel<
  Resolution extends TaskResolution = TaskResolution,
> extends BaseRollModel<Resolution> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...rollerSchema() };
  }

  abstract override buildRoll(series: string, faces: Faces): TaskRoll;

  /* Its dice. */

  protected get rerollDice(): DiceCounts {
    return Object.fromEntries(Object.entries(this.rerolls).map(([key, dice]) => [rerollSeries(key), dice.length]));
  }

  /** The faces of a series as they now lie. Only the roller's pool is ever rerolled. */
  protected _lyingFaces(series: string, faces: Faces): number[] {
    if (series !== "pool") return faces(series);
    const rerolls = Object.entries(this.rerolls).map(([key, dice]) => ({ dice, faces: faces(rerollSeries(key)) }));
    return TaskRoll.afterRerolls(faces(series), rerolls);
  }

  /** The dice of one side, in the order that they are thrown: a reroll may make a critical, or spoil one. */
  protected _diceOfSide(series: string, faces: Faces, { dice }: task.Unrolled): DiceCounts {
    const { first, again } = TaskRoll.diceFor(dice, this._lyingFaces(series, faces), this.rules);
    return { [series]: first, ...(series === "pool" && this.rerollDice), [againSeries(series)]: again };
  }

  protected _buildSide(series: string, faces: Faces, { dice, points, kind }: task.Unrolled): TaskRoll {
    const { pairs } = task.shortcut(dice, this.rules.shortcut);
    const options = { series, kind, pairs, again: faces(againSeries(series)) };
    return TaskRoll.fromFaces(this._lyingFaces(series, faces), options, points);
  }

  protected _diceOfDifficulty(series: string, faces: Faces, deed: Deed, part = ""): DiceCounts {
    if (deed.sharedThrow) return { [furtherSeries(series)]: furtherDice(this, deed) };
    return this._diceOfSide(series, faces, difficultyOf(this, deed, part));
  }

  protected _buildDifficulty(series: string, faces: Faces, deed: Deed, part = ""): TaskRoll {
    if (deed.sharedThrow) return sharedRoll(deed.sharedThrow, deed.difficulty, faces(furtherSeries(series)));
    return this._buildSide(series, faces, difficultyOf(this, deed, part));
  }

  /* Its deeds. */

  /** Its deeds, each with as much of its `meeting` as this user may know. */
  get knownDeeds(): ResolvedDeed[] {
    return this.resolution.deeds.map(({ earned, ...resolved }) => ({
      ...resolved,
      meeting: this.#knownMeeting(resolved),
    }));
  }

  /** How a challenge fared is read from its answer. */
  #knownMeeting({ deed: { rival }, meeting }: ResolvedDeed): Meeting | undefined {
    if (this.resultHidden) return undefined;
    if (!rival) return meeting;
    const answer = this.answers.find(({ actor }) => actor?.uuid === rival.uuid);
    const theirs = isTaskRoll(answer) && answer.isVisible ? answer.resolution.deeds[0] : undefined;
    return theirs?.roll && theirs.meeting && mirror(theirs.meeting, theirs.roll);
  }

  /** How one of its `knownDeeds` went, once that is settled. */
  verdictOn({ meeting }: ResolvedDeed): task.Result | undefined {
    return meeting?.verdict;
  }

  /** Either critical is one, as it is for the Skill that it improves (T11). */
  #triggersOf(known: ResolvedDeed): Trigger[] {
    const verdict = this.isVisible ? this.verdictOn(known) : undefined;
    return [...triggersOfVerdict(verdict), ...(verdict && known.roll?.critical ? (["critical"] as const) : [])];
  }

  override get triggersMet(): Trigger[] {
    return [...new Set(this.knownDeeds.flatMap((known) => this.#triggersOf(known)))];
  }

  /** On a split roll, an Item's rule is triggered only by the deeds that it acts on. */
  override sharedEffects(): CardEffect[] {
    const { knownDeeds } = this;
    const isMet = ({ id, trigger }: Boost) =>
      trigger === "roll" ||
      knownDeeds
        .filter(({ deed, part }) => !part || deed.ownRules[id])
        .some((known) => this.#triggersOf(known).some((met) => met === trigger));
    const unmet = this.boosts.filter((boost) => !isMet(boost)).map(({ id }) => `trigger${id}`);
    return super.sharedEffects().filter(({ key }) => !unmet.includes(key));
  }

  /** A split roll attacks no one until its dice are placed, so that no extra shows its defence before that. */
  override isAttackOn({ uuid }: ActorRef): boolean {
    const challenge = challengeTo(uuid, this);
    return !!challenge?.roll && challenge.deed.attack !== "none";
  }

  override isForegoneFor({ uuid }: ActorRef): boolean {
    return !!challengeTo(uuid, this)?.isIdle;
  }

  override canBeDefendedBy(actor: Actor): boolean {
    return isStanding(actor);
  }

  /** An attempt that is no longer a failure is the last that counts, whatever was rolled after it. */
  override nextAttempt(part = ""): BaseCardModel | undefined {
    return !this.isBroken && failureOf(this, part) ? super.nextAttempt(part) : undefined;
  }

  override recount(): string[] {
    return this.knownDeeds.flatMap((known) => recountDeed(this, known));
  }

  override effects(): CardEffect[] {
    const spending = (key: string, n: number, label: string): CardEffect => ({
      key,
      on: this.actor,
      label,
      changes: { plot: -n },
      cost: true,
      bookkeeping: this.isContested,
    });
    const rerolls = Object.keys(this.rerolls).map((key) => spending(`reroll${key}`, 1, t("task.effect.reroll")));
    if (!this.plot) return rerolls;
    return [spending("plot", this.plot, t("task.plotPoints", { n: this.plot })), ...rerolls];
  }

  override corrections(): FormField[] {
    return this.resolution.deeds.flatMap((resolved) => deedCorrections(this, resolved));
  }

  override rulings(): FormField[] {
    return this.resolution.deeds.flatMap(deedRulings);
  }

  /** Each verdict has words of its own, so a reroll never leaves a failure told under a success. */
  override passages(): Passage[] {
    const passages: Passage[] = [];
    for (const { deed, part, meeting } of this.resolution.deeds) {
      if (!meeting) continue;
      const teller = this.#clearWinner(deed, meeting) ?? sheetless(t(`task.title.${this.rules.title}`));
      passages.push({ slot: meeting.verdict + part, label: (part && deed.label) || t("task.story"), teller });
    }
    return passages;
  }

  /** The character whose player tells what happens (T8). With none, as on a tie, the GM does. */
  #clearWinner({ kind }: Deed, { verdict, difference }: Meeting): ActorRef | null | undefined {
    if (verdict === "success") return this.actor;
    const isBeaten = kind === "contest" && verdict === "failure" && difference !== 0;
    return isBeaten ? this.requestCard?.actor : null;
  }
}

/** Whether a card is a plain roll or a split one, and can be read. */
export const isTaskRoll = (card: BaseCardModel | undefined): card is BaseTaskRollModel =>
  card instanceof BaseTaskRollModel && !card.isBroken;

/** The deed on a card that challenges this actor, with the way that its ties go. A rival with no sheet has a blank UUID. */
export function challengeTo(uuid: string | undefined, card: BaseCardModel | undefined) {
  if (!isTaskRoll(card)) return undefined;
  const challenge = card.resolution.deeds.find(({ deed }) => deed.rival && deed.rival.uuid === uuid);
  return challenge && { ...challenge, ties: card.rules.ties, isIdle: isIdle(card, challenge) };
}
