import { LOOSE, placementField } from "../../../../core/chat/placing";
import type { BaseCardModel } from "../../../../core/data/card";
import { IllegalCard } from "../../../../core/data/illegal-card";
import type { RollCardMetadata } from "../../../../core/data/roll-card";
import type { DiceCounts, Faces } from "../../../../core/dice/d6-roll";
import { type DataOf, flag, list, type Schema, shape } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { task } from "../../../../rules";
import { times } from "../../../../rules/numbers";
import { meet } from "../../dice/meeting";
import { TaskRoll } from "../../dice/task-roll";
import { itemRules } from "../item/item-rules";
import { BaseTaskRollModel } from "./base-roll";
import { deedSchema } from "./deed";
import { TaskRequestModel } from "./request";
import { againSeries, furtherSeries, poolOf } from "./roll-facts";
import { deedName } from "./roll-names";
import { deedResult, type TaskResolution, withRuling } from "./roll-resolution";
import { summariseRoll } from "./roll-text";

const schema = () => ({ deeds: list(shape(deedSchema())), placement: placementField(), confirmed: flag() });

/** The dice that a deed's own adjustments add. */
const extraSeries = (part: string | number) => `extra${part}`;

const rivalSeries = (part: string | number) => `rival${part}`;

/** The deed that takes the terms of a request. */
export const ANSWERING_PART = "0";

interface SplitResolution extends TaskResolution {
  /** The Core Dice. */
  pool: TaskRoll;
  /** For each of them, the index of its deed or `LOOSE`. */
  places: number[];
  /** Each deed's dice, as they are placed so far. */
  shares: TaskRoll[];
  /** Whether every die has a deed. */
  complete: boolean;
  /** Whether nothing is left to choose. */
  settled: boolean;
}

export interface TaskSplitModel extends DataOf<typeof schema> {}

/** One throw of the Core Dice, shared out among several deeds (T14). Difficulty Dice fall once that is confirmed. */
export class TaskSplitModel extends BaseTaskRollModel<SplitResolution> {
  static override metadata: RollCardMetadata = {
    type: "taskSplit",
    ruleSet: "task",
    Roll: TaskRoll,
    itemRules,
    byHand: ["pool", ...times(task.MOST_DEEDS, extraSeries)],
    secret: times(task.MOST_DEEDS, rivalSeries).flatMap((series) => [
      series,
      againSeries(series),
      furtherSeries(series),
    ]),
  };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  get #parts() {
    return this.deeds.map((deed, index) => ({
      deed: { ...deed, label: deedName(deed.label, index) },
      part: String(index),
    }));
  }

  override diceNeeded(faces: Faces): DiceCounts {
    const counts: DiceCounts = { pool: this.core, ...this.rerollDice };
    for (const { deed, part } of this.#parts) {
      counts[extraSeries(part)] = Math.max(0, poolOf(this, deed, part).extra);
      if (!this.confirmed || deed.rival) continue;
      Object.assign(counts, this._diceOfDifficulty(rivalSeries(part), faces, deed, part));
    }
    return counts;
  }

  override buildRoll(series: string, faces: Faces): TaskRoll {
    const opposed = this.#parts.find(({ part }) => series === rivalSeries(part));
    if (opposed) return this._buildDifficulty(series, faces, opposed.deed, opposed.part);
    return TaskRoll.fromFaces(this._lyingFaces(series, faces), { series, criticals: false });
  }

  protected override _keepsTermsOf(request: BaseCardModel): boolean {
    const [first] = this.deeds;
    return request instanceof TaskRequestModel && !!first && request.isAnsweredBy(first);
  }

  #checkAnswer(): void {
    const [first] = this.deeds;
    const isPlainTask = first?.kind === "task" && !first.rival && first.target === null;
    if (!isPlainTask) throw new IllegalCard("A split roll answers with a Task, and sets no target of its own");
    if (this.hidden && this.asks) throw new IllegalCard("A hidden roll challenges no one");
  }

  /** A request asks after its answer as a whole, and means the deed that answered it. */
  override nextAttempt(part = ""): BaseCardModel | undefined {
    return super.nextAttempt(part || ANSWERING_PART);
  }

  #share(pool: TaskRoll, places: number[]): TaskRoll[] {
    const placed = places.map((place) => (place === LOOSE ? null : place));
    const deeds = this.#parts.map(({ deed, part }) => ({
      ...poolOf(this, deed, part),
      faces: this.facesInPlay(extraSeries(part)),
    }));
    return pool.split(placed, deeds);
  }

  protected override _resolve(): SplitResolution {
    if (this.request) this.#checkAnswer();
    const pool: TaskRoll = this.rollOf("pool");
    const places = pool.faces.map((_face, die) => this.placement[die] ?? LOOSE);
    const shares = this.#share(pool, places);
    const complete = !places.includes(LOOSE);
    const settled = complete && this.confirmed;
    const deeds = this.#parts.map(({ deed, part }, index) => {
      const roll = settled ? shares[index] : undefined;
      const earned = roll && !deed.rival ? meet(roll, this.rollOf(rivalSeries(part)), this.rules.ties) : undefined;
      return withRuling(this, { deed, part, roll, earned });
    });
    return { pool, places, shares, complete, settled, deeds };
  }

  protected override _prepareResult(): object {
    const { pool, settled } = this.resolution;
    const deeds = this.knownDeeds.map((known) => ({ label: known.deed.label, ...deedResult(this, known) }));
    return { settled, faces: pool.faces, deeds };
  }

  protected override _prepareSummary(): string {
    const lines = this.knownDeeds.map((known) => {
      const words = known.roll ? summariseRoll(known.roll, known) : t("task.summary.placing");
      return `${known.deed.label}: ${words}`;
    });
    return lines.join("; ");
  }

  override get isUnresolved(): boolean {
    return !this.resolution.settled;
  }

  override get awaitsChoice(): boolean {
    return !this.resolution.settled;
  }
}
