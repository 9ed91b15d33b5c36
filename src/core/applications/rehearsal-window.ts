import { Refusal, report } from "../../foundry/errors";
import { templatePath } from "../../foundry/templates";
import { percent, t } from "../../foundry/text";
import { MOST_ROUNDS } from "../../rules/rehearsal";
import { estimate, type Estimated, type Tally } from "../../rules/tally";
import { refTo } from "../actor-ref";
import { foesWith, playInSlices, type Sides, sidesOf } from "../combat/rehearsing";
import type { RuleSetId } from "../names";
import { ruleSetNamed } from "../rule-sets";
import type { AppOptions, Parts } from "./application";
import { BaseWindow } from "./base-window";
import { isControl } from "./controls";
import { NO_SUBMIT } from "./save-control";

const FIGHTS = 3000;
/** For each number of extras that is tried in the search for a fair fight. */
const FIGHTS_TO_SEARCH = 400;
const MOST_EXTRAS = 30;

/** A share of fights is never given as certain, and its margin never as none. */
const chanceContext = ({ value, margin }: Estimated) => ({
  share: value,
  chance: percent(Math.min(Math.max(value, 0.001), 0.999)),
  margin: Math.ceil(margin * 100),
});

/** Plays the party against the placed foes many times over, and writes nothing. */
export class RehearsalWindow extends BaseWindow {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "tercet-rehearsal",
    tag: "form",
    position: { width: 460 },
    window: { title: "TERCET.rehearsal.title", contentClasses: ["tercet", "page"] },
    form: NO_SUBMIT,
    actions: { again: this.#again, findFair: this.#findFair, cancel: this.#cancel },
  };

  static override PARTS: Parts = { rehearsal: { template: templatePath("core/combat/rehearsal") } };

  #sides: Sides;
  #extras: number;
  #run?: AbortController;
  #progress = 0;
  #tally?: Tally;

  constructor(override readonly ruleSet: RuleSetId) {
    super();
    this.#sides = this.#readSides();
    this.#extras = this.#sides.extras.length;
  }

  #readSides(): Sides {
    const sides = sidesOf(this.ruleSet);
    if (!sides.heroes.length) throw new Refusal("rehearsal.nobody");
    return sides;
  }

  get #range() {
    const { leaders, extras } = this.#sides;
    return { min: leaders.length ? 0 : 1, max: Math.max(MOST_EXTRAS, extras.length) };
  }

  override async open(): Promise<void> {
    await super.open();
    this.addEventListener("close", () => this.#run?.abort());
    this.#start();
  }

  protected override async _prepareContext(): Promise<object> {
    const { heroes, extras } = this.#sides;
    const found = this.#tally && estimate(this.#tally);
    const oneDecimal = (n: number) => n.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });
    return {
      sides: t("rehearsal.sides", { heroes: heroes.length, foes: foesWith(this.#sides, this.#extras).length }),
      slider: extras.length > 0 && { ...this.#range, value: this.#extras, placed: extras.length },
      isRunning: !!this.#run,
      progress: this.#progress,
      tactics: game.i18n.localize(`TERCET.${this.ruleSet}.rehearsal.tactics`),
      leftOut: game.i18n.localize(`TERCET.${this.ruleSet}.rehearsal.leftOut`),
      result: found && {
        fights: this.#tally?.fights.toLocaleString(game.i18n.lang),
        win: chanceContext(found.win),
        rounds: { n: oneDecimal(found.rounds.value), margin: oneDecimal(Math.max(0.1, found.rounds.margin)) },
        undecided: found.undecided.value > 0 && { chance: percent(found.undecided.value), n: MOST_ROUNDS },
        heroes: heroes.map((hero, index) => ({
          name: refTo(hero).name,
          img: hero.img,
          ...chanceContext(found.falls[index] ?? found.win),
        })),
      },
    };
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    if (!isControl(target)) return;
    this.#extras = Number(target.value);
    this.#start();
  }

  #play(extras: number, fights: number, signal: AbortSignal): Promise<Tally | undefined> {
    const play = ruleSetNamed(this.ruleSet).fight?.rehearsal(this.#sides.heroes, foesWith(this.#sides, extras));
    if (!play) throw new Error(`The rule set ${this.ruleSet} has no fights`);
    return playInSlices(play, fights, signal, (share) => {
      this.#progress = share;
      this.element?.querySelector("progress")?.setAttribute("value", String(share));
    });
  }

  /** Adds extras until the heroes lose more often than they win, and keeps the number that came nearest to even. */
  async #searchForFair(signal: AbortSignal): Promise<void> {
    let nearest = Infinity;
    for (let extras = this.#range.min; extras <= this.#range.max; extras++) {
      const tally = await this.#play(extras, FIGHTS_TO_SEARCH, signal);
      if (!tally) return;
      const lead = tally.wins / tally.fights - 0.5;
      if (Math.abs(lead) <= nearest) [nearest, this.#extras] = [Math.abs(lead), extras];
      await this.refresh();
      if (lead <= 0) return;
    }
  }

  /** In place of any run that is under way. It is not awaited, so that no button stays busy. */
  #start({ findsFair = false } = {}): void {
    this.#run?.abort();
    const run = (this.#run = new AbortController());
    this.#tally = undefined;
    const work = async () => {
      await this.refresh();
      if (findsFair) await this.#searchForFair(run.signal);
      const tally = await this.#play(this.#extras, FIGHTS, run.signal);
      if (!run.signal.aborted) this.#tally = tally;
    };
    void work()
      .catch(report)
      .then(() => {
        if (this.#run === run) this.#run = undefined;
        return this.refresh();
      });
  }

  /** With the sheets and tokens as they are now. */
  static #again(this: RehearsalWindow): void {
    const placed = this.#sides.extras.length;
    this.#sides = this.#readSides();
    if (this.#sides.extras.length !== placed) this.#extras = this.#sides.extras.length;
    this.#extras = Math.max(this.#extras, this.#range.min);
    this.#start();
  }

  static #findFair(this: RehearsalWindow): void {
    this.#start({ findsFair: true });
  }

  static #cancel(this: RehearsalWindow): void {
    this.#run?.abort();
  }
}
