import { inSnapshot } from "../../foundry/snapshot";
import { SYSTEM } from "../../foundry/system";
import { notify, t } from "../../foundry/text";
import { nameOf } from "../actor-ref";
import { isStanding } from "../actors";
import { inTurn } from "../applications/actions";
import { ask } from "../applications/question-dialog";
import { unanswered } from "../chat/roster";
import { type Fighter, hasTurnIn, inOrder, nextTurnIn, type Phase, rankIn, stillToAct } from "../combat/turn-order";
import { ruleSetOf } from "../rule-sets";
import { cardsOfRound, TercetCombatant } from "./combatant";

/** The number of the round that has reached its second phase. So a new round starts in its first, whoever starts it. */
const RESOLVING_ROUND = `flags.${SYSTEM}.resolving`;

/** The rank that a combatant's initiative was given for. Until that changes, an initiative set by hand stays. */
const ORDERED_BY = `flags.${SYSTEM}.rank`;

/** An option of the writes that order a round, which see to the turn marker themselves. */
export const ORDERING = "tercetOrdering";

/**
 * Runs the round. A combatant's initiative is its place in the present phase, counting down to 1. Only those who are
 * still to come are ever reordered, so `turn`, which is an index, stays on its combatant.
 */
export class TercetCombat extends Combat {
  get phase(): Phase {
    if (!this.combatants.some(({ actor }) => !!actor && !!ruleSetOf(actor)?.fight)) return "acting";
    return this.started && foundry.utils.getProperty(this, RESOLVING_ROUND) === this.round ? "resolving" : "declaring";
  }

  /** Whose turn it is, as far as this user may know. The marker stays on one who has fallen or declared. */
  get turnInWords(): string {
    const { combatant, phase } = this;
    if (!(combatant instanceof TercetCombatant)) return "";
    const { isDown, declared } = combatant.fighter;
    const name = combatant.visible ? combatant.name : t("someone");
    if (isDown) return t("tracker.turn.down", { name });
    return t(`tracker.turn.${phase === "declaring" && declared ? "declared" : phase}`, { name });
  }

  /** In their stored order. */
  get #fighters(): Fighter[] {
    const combatants: Combatant[] = this.turns;
    return inSnapshot(() =>
      combatants.filter((combatant) => combatant instanceof TercetCombatant).map(({ fighter }) => fighter),
    );
  }

  get #firstPhase(): Phase {
    return this.phase === "acting" ? "acting" : "declaring";
  }

  /** The marker's index, or -1 before there is one. */
  get #marker(): number {
    return this.started ? (this.turn ?? -1) : -1;
  }

  /** Each step acts on what the last one saved. */
  async #step(work: () => unknown): Promise<this> {
    await inTurn(this.uuid, work);
    return this;
  }

  /** Stores the order of a phase, for all but the first `settled`. */
  async #storeOrder(phase: Phase, settled = 0): Promise<void> {
    const order = inOrder(phase, this.#fighters, settled);
    const updates: object[] = [];
    for (const [index, fighter] of order.entries()) {
      const initiative = order.length - index;
      const isStored = this.combatants.get(fighter.id)?.initiative === initiative && this.#isOrdered(phase, fighter);
      if (!isStored) updates.push({ _id: fighter.id, initiative, [ORDERED_BY]: rankIn(phase, fighter) });
    }
    const options: object = { [ORDERING]: true };
    if (updates.length) await this.updateEmbeddedDocuments("Combatant", updates, options);
  }

  #isOrdered(phase: Phase, fighter: Fighter): boolean {
    const combatant = this.combatants.get(fighter.id);
    if (!combatant || combatant.initiative === null) return false;
    return foundry.utils.getProperty(combatant, ORDERED_BY) === rankIn(phase, fighter);
  }

  async #reorderRemaining(): Promise<void> {
    const { phase } = this;
    const settled = this.#marker + 1;
    const isStale = this.#fighters.slice(settled).some((fighter) => !this.#isOrdered(phase, fighter));
    if (isStale && game.user.isGM) await this.#storeOrder(phase, settled);
  }

  /** Follows a late deed, a reroll or a correction. Doing it twice, as two tabs would, writes the same. */
  reorderRemaining(): Promise<this> {
    return this.#step(() => this.#reorderRemaining());
  }

  /** No game rolls for initiative, so Foundry's buttons for that put the combatants in the rules' order. */
  override rollInitiative(ids: string | string[]): Promise<this> {
    return this.#step(async () => {
      if (game.user.isGM) return this.#storeOrder(this.phase, this.#marker + 1);
      // A player may write only their own combatants. The GM's next step orders the rest around them.
      const order = inOrder(this.phase, this.#fighters, this.#marker + 1).map(({ id }) => id);
      for (const id of [ids].flat().filter((each) => this.combatants.get(each)?.isOwner)) {
        await this.setInitiative(id, this.started ? 0 : order.length - order.indexOf(id));
      }
    });
  }

  override rollAll(): Promise<this> {
    return this.#placeUnplaced(() => true);
  }

  override rollNPC(): Promise<this> {
    return this.#placeUnplaced(({ isNPC }) => isNPC);
  }

  #placeUnplaced(fits: (combatant: Combatant) => boolean): Promise<this> {
    const unplaced = this.combatants.filter((combatant) => combatant.initiative === null && fits(combatant));
    return this.rollInitiative(unplaced.map(({ id }) => id ?? ""));
  }

  /** Highest first, and last those who have no place yet. Foundry calls it without `this`. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (String(a.id) > String(b.id) ? 1 : -1);
  }

  override startCombat(): Promise<this> {
    return this.#step(async () => {
      await this.#reorderRemaining();
      await super.startCombat();
      await this.#skipToFirstTurn();
    });
  }

  /** The first in the order may have fallen since it was stored. */
  async #skipToFirstTurn(): Promise<void> {
    const turn = this.#fighters.findIndex(({ isDown }) => !isDown);
    if (turn > 0) await this.#moveMarker(turn);
  }

  async #moveMarker(turn: number, more: object = {}): Promise<void> {
    const changes = { round: this.round, turn };
    const options = { direction: 1 as const, advanceTime: 0 };
    // As Foundry's own step does, for the modules that listen.
    Hooks.callAll("combatTurn", this, changes, options);
    await this.update({ ...changes, ...more }, options);
  }

  override nextTurn(): Promise<this> {
    return this.#step(async () => {
      await this.#reorderRemaining();
      const turn = nextTurnIn(this.phase, this.#fighters, this.#marker);
      if (turn >= 0) return this.#moveMarker(turn);
      if (this.phase !== "declaring" || this.#fighters.every(({ isDown }) => isDown)) return this.#endRound();
      return this.#startResolving();
    });
  }

  async #startResolving(): Promise<void> {
    if (!game.user.isGM) return notify(t("tracker.gmGoesOn"));
    await this.#storeOrder("resolving");
    const turn = nextTurnIn("resolving", this.#fighters, -1);
    await this.#moveMarker(Math.max(0, turn), { [RESOLVING_ROUND]: this.round });
  }

  override previousTurn(): Promise<this> {
    return this.#step(async () => {
      const { phase } = this;
      const earlier = this.#fighters.slice(0, Math.max(0, this.#marker));
      const turn = earlier.findLastIndex((fighter) =>
        phase === "resolving" ? hasTurnIn(phase, fighter) : !fighter.isDown,
      );
      if (turn >= 0) return this.update({ turn }, { direction: -1 });
      if (phase !== "resolving") return this.previousRound();
      if (!game.user.isGM) return notify(t("tracker.gmGoesOn"));
      await this.#storeOrder("declaring");
      const last = this.#fighters.findLastIndex(({ isDown }) => !isDown);
      const changes: object = { turn: Math.max(0, last), [RESOLVING_ROUND]: 0 };
      return this.update(changes, { direction: -1 });
    });
  }

  override nextRound(): Promise<this> {
    return this.#step(() => this.#endRound());
  }

  /** What would be lost if the round ended now, a sentence for each kind. */
  get #owed(): string[] {
    const toAct = stillToAct(this.phase, this.#fighters, this.#marker).map(({ name }) => name);
    const toAnswer = cardsOfRound(this)
      .flatMap((card) => unanswered(card))
      .filter(({ uuid }) => !uuid || isStanding(uuid))
      .map(nameOf);
    const list = (names: string[]) => ({ names: [...new Set(names)].join(", ") });
    return [
      ...(toAct.length ? [t("tracker.stillToAct", list(toAct))] : []),
      ...(toAnswer.length ? [t("tracker.stillToAnswer", list(toAnswer))] : []),
    ];
  }

  async #endRound(): Promise<void> {
    if (!game.user.isGM) return notify(t("tracker.gmGoesOn"));
    const { round } = this;
    const owed = this.started ? this.#owed : [];
    if (!owed.length) return this.#startNextRound();
    await ask({
      id: `end-round-${this.id}`,
      ruleSet: undefined,
      title: t("tracker.endRound", { n: round }),
      intro: owed.join(" "),
      verb: t("tracker.endAnyway"),
      // Another GM may have ended it meanwhile.
      submit: () => this.#step(() => this.round === round && this.#startNextRound()),
    });
  }

  async #startNextRound(): Promise<void> {
    await this.#storeOrder(this.#firstPhase);
    // After Previous Round, the round to come has been played once already.
    const forget: object = { [RESOLVING_ROUND]: 0 };
    if (Number(foundry.utils.getProperty(this, RESOLVING_ROUND)) > this.round) await this.update(forget);
    await super.nextRound();
  }
}
