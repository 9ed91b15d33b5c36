import { checkPoolSize, D6Roll, type D6RollOptions, type RollDescription } from "../../../core/dice/d6-roll";
import { t } from "../../../foundry/text";
import { task } from "../../../rules";
import { sum } from "../../../rules/numbers";
import { amountOf, figure } from "../config";
import { checkPoints } from "./pool";

export interface TaskRollOptions extends D6RollOptions {
  /** Whose dice these are, which decides what a critical and a tie mean. A character's, if not given. */
  kind?: task.Kind;
  /** The faces of a critical's second throw. */
  again?: number[];
  /** The pairs of dice that the High Dice Shortcut left unrolled. */
  pairs?: number;
  /** False if it can be no critical, as on a split roll. */
  criticals?: boolean;
}

/** How a roll fared against its rival. */
export interface Comparison {
  verdict: task.Result;
  /** Its total less the rival's, or 1 in the winner's favour if `overturned`. */
  difference: number;
  /** Whether a critical decided it against the totals. */
  overturned: boolean;
}

/** Some of a pool's dice, thrown again for a Plot Point: their indexes, and their new faces. */
export interface Reroll {
  dice: number[];
  faces: number[];
}

/** The series of Difficulty Dice. On a split roll it ends in the index of their deed. */
const RIVAL_SERIES = /^rival\d*$/;

/** One side of a Task, a character's or the Difficulty Dice. Its `total` is the dice plus the points. */
export class TaskRoll extends D6Roll {
  static override ruleSet = "task" as const;

  declare options: TaskRollOptions;

  /** A roll of so many dice and points, ready to be evaluated. Past `shortcut` dice, pairs are left unrolled (T22). */
  static build({ dice, points = 0, kind, criticals }: task.Unrolled, { shortcut = 0 } = {}): TaskRoll {
    const { rolled, pairs } = task.shortcut(checkPoolSize(Math.max(0, dice)), shortcut);
    const flatPart = points ? ` ${points < 0 ? "-" : "+"} ${Math.abs(points)}` : "";
    const options: TaskRollOptions = { kind, pairs, criticals };
    return new this(`${rolled}d6${flatPart}`, {}, options);
  }

  /** The dice that a pool throws at first, and as many `again` if the faces that it has so far are a critical. */
  static diceFor(dice: number, faces: number[], { shortcut = 0 } = {}): { first: number; again: number } {
    const { rolled } = task.shortcut(dice, shortcut);
    return { first: rolled, again: task.critical(faces.slice(0, rolled)) ? rolled : 0 };
  }

  /** Faces as they lie after rerolls (T17). A reroll of a die that a correction took away changes nothing. */
  static afterRerolls(faces: number[], rerolls: Reroll[]): number[] {
    const lying = [...faces];
    for (const reroll of rerolls) {
      for (const [index, die] of reroll.dice.entries()) {
        const face = reroll.faces[index];
        if (face && die < lying.length) lying[die] = face;
      }
    }
    return lying;
  }

  get kind(): task.Kind {
    return this.options.kind ?? (RIVAL_SERIES.test(this.series) ? "difficulty" : "character");
  }

  /** The formula's flat part. */
  get points(): number {
    return this.formulaTotal - sum(this.faces);
  }

  get pairs(): number {
    return this.options.pairs ?? 0;
  }

  /** A card's other series, such as a reroll or a second throw, are only parts of a side. */
  get #canBeCritical(): boolean {
    return this.options.criticals ?? (!this.series || this.series === "pool" || RIVAL_SERIES.test(this.series));
  }

  get critical(): task.Critical {
    return this.#canBeCritical ? task.critical(this.faces) : null;
  }

  /** The faces of a critical's second throw. */
  get again(): number[] {
    return this.critical ? (this.options.again ?? []) : [];
  }

  /** As the rules library takes it. A critical counts once its second throw is known, which a partial throw's is not. */
  get side(): Required<task.Side> {
    const { faces, again, pairs, points, kind } = this;
    return { faces, again, pairs, points, kind, criticals: this.#canBeCritical && again.length === faces.length };
  }

  /** Typed for the cards, whose rolls are all evaluated. As on any Roll, it is undefined until then. */
  override get total(): number {
    return super.total as number;
  }

  /** Meets a rival's roll (T7, T9, T11). `ties` is as the world setting, and goes by the kind of roll if not given. */
  compare(rival: TaskRoll, settings: { ties?: task.Ties } = {}): Comparison {
    const { winner, difference, overturned } = task.compare(this.side, rival.side);
    const verdict = task.verdict(winner, { actor: this.kind, rival: rival.kind }, settings);
    return { verdict, difference, overturned };
  }

  /** Shares its dice out among Simultaneous Actions (T14). `places` has each die's deed, or null if it has none yet. */
  split(places: (number | null)[], deeds: (task.Deed & { kind?: task.Kind })[]): TaskRoll[] {
    return task
      .split(this.faces, places, deeds)
      .map(({ faces, points, criticals }, index) =>
        TaskRoll.fromFaces(faces, { criticals, kind: deeds[index]?.kind }, points),
      );
  }

  protected override _evaluateTotal(): number {
    // The points are added here because the rules would throw on a macro's formula before it can be refused in words.
    const { points, ...dice } = this.side;
    return task.read(dice).total + points;
  }

  protected override async _throwFollowUp(throwDice: (count: number) => Promise<number[]>): Promise<void> {
    checkPoints(this.points);
    // A new object, since a clone may share its options with the original.
    this.options = { ...this.options, again: this.critical ? await throwDice(this.faces.length) : [] };
  }

  /** What the unrolled pairs add, in words. Blank if there are none. */
  get unrolledText(): string {
    const { pairs } = this;
    return pairs ? t("task.unrolled", { n: pairs * 2, sum: pairs * task.UNROLLED_PAIR }) : "";
  }

  override describe(): RollDescription {
    const { faces, points, critical, again, total } = this;
    const notes = [
      points ? amountOf(points, "points") : "",
      this.unrolledText,
      critical && again.length ? `${t(`task.critical.${critical}`)} ${again.join(", ")}` : "",
    ];
    return { rows: [faces], headline: t("task.summary.total", { total: figure(total) }), notes: notes.filter(Boolean) };
  }
}
