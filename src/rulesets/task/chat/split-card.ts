import { nameOf } from "../../../core/actor-ref";
import { diceInHand, emptyHand, placeHand } from "../../../core/chat/placing";
import { saveCard } from "../../../core/chat/save";
import type { CardActions, CardContext, WorkingLine } from "../../../core/data/card-parts";
import { Refusal } from "../../../foundry/errors";
import { isGM } from "../../../foundry/system";
import { templatePath } from "../../../foundry/templates";
import { t } from "../../../foundry/text";
import { highestFirst } from "../../../rules/numbers";
import { rungName } from "../config";
import { difficultyInView } from "../data/message/group-effort";
import { difficultyOf } from "../data/message/roll-facts";
import type { ResolvedDeed } from "../data/message/roll-resolution";
import { coreLine, workingOf } from "../data/message/roll-text";
import { ANSWERING_PART, TaskSplitModel } from "../data/message/split";
import { oddsOf } from "../dice/odds";
import { ROLL_ACTIONS } from "./roll-actions";
import { handContext, outcomeContext, rerollLines, sideContext } from "./roll-context";

/** What the roller does on the card: put each Core Die on a deed, and confirm. */
export class TaskSplitCard extends TaskSplitModel {
  static override TEMPLATE = templatePath("rulesets/task/chat/split-card");

  static override ACTIONS: CardActions = {
    ...ROLL_ACTIONS,
    place: this.#place,
    deal: this.#deal,
    confirm: this.#confirm,
    changeChoices: this.#changeChoices,
  };

  override prepareContext(): CardContext {
    const { pool, places, complete, settled, deeds } = this.resolution;
    const notes = settled ? [] : places.map((place) => deeds[place]?.deed.label);
    return {
      tags: [t("task.split.name")],
      working: this.#working(),
      ...handContext(this, pool, notes),
      placing: this.isEditable && !settled,
      complete,
      settled,
      step: this.#nextStep(),
      // The Difficulty Dice are known by now, so only the GM may reopen the choice.
      mayChange: settled && isGM(),
      deeds: this.knownDeeds.map((known, index) => this.#deedContext(known, index)),
    };
  }

  #working(): WorkingLine[] {
    const perDeed = this.resolution.deeds.flatMap(({ deed }) =>
      workingOf(this, deed).map(({ label, value }) => ({ label: `${deed.label}: ${label}`, value })),
    );
    return [coreLine(this), ...perDeed, ...rerollLines(this)];
  }

  #nextStep(): string {
    const { complete, settled } = this.resolution;
    if (settled) return this.resultHidden ? t("card.veiled") : "";
    if (!this.isEditable) return t("task.split.waiting", { name: this.chooserName });
    if (diceInHand(this).length) return t("task.split.put");
    return t(complete ? "task.split.ready" : "task.split.pick");
  }

  #deedContext(known: ResolvedDeed, index: number) {
    const { deed, part } = known;
    const { shares, settled } = this.resolution;
    const share = shares[index];
    const difficulty = difficultyOf(this, deed, part);
    const rival = difficultyInView(this, deed, this.requestCard, part);
    const isSecret = this.resultHidden && part === ANSWERING_PART;
    const rung = isSecret ? t("task.split.hidden") : rungName(difficulty.level);
    return {
      own: share && sideContext(share, deed.label),
      against: deed.rival ? nameOf(deed.rival) : rung,
      odds: share && !settled && !deed.rival && !isSecret && oddsOf(share.side, rival, this.rules),
      outcome: outcomeContext(this, known),
    };
  }

  static #place(this: TaskSplitCard, _event: MouseEvent, { dataset }: HTMLElement) {
    if (!diceInHand(this).length) throw new Refusal("task.split.pick");
    return saveCard(this, { placement: placeHand(this, this.resolution.places, Number(dataset.key)) });
  }

  /** One to each deed in turn, from the highest die down. */
  static #deal(this: TaskSplitCard) {
    const { faces } = this.resolution.pool;
    const ranked = highestFirst(faces);
    emptyHand(this);
    return saveCard(this, { placement: faces.map((_face, die) => ranked.indexOf(die) % this.deeds.length) });
  }

  static #confirm(this: TaskSplitCard) {
    emptyHand(this);
    return saveCard(this, { confirmed: true });
  }

  static #changeChoices(this: TaskSplitCard) {
    return saveCard(this, { confirmed: false });
  }
}
