// Three users who click at random. The seed decides every click and every die.
import { createHash } from "node:crypto";
import { ACTION_ATTRIBUTE, control, DIALOG } from "../support/play.js";
import { CUTS, cutShort } from "./cuts.js";
import { openDialogs } from "./dialogs.js";
import { click, SUBMIT } from "./hands.js";
import { purchase } from "./purchases.js";
import { rest } from "./rests.js";
import { runTracker } from "./tracker.js";
import { takeTurn } from "./turn.js";

const RULE_SETS = ["action", "task", "doubles"];
const MOMENTS_IN_A_SCENE = 12;
const MOMENTS_BETWEEN_OVERDUE = 4;
const LAG = 40;
/** Of every hundred moments. In the others, one user takes a turn. */
const PERCENT = {
  purchase: 5,
  dialog: 5,
  rest: 3,
  tracker: 3,
  cut: 4,
  together: 8,
  scramble: 10,
  lag: 6,
  reload: 1,
  deletion: 4,
};
/** No button takes these back. */
const ROUGH = ["deletion", "rest"];
const markup = { ACTION_ATTRIBUTE, DIALOG };

export class RandomGame {
  /** The kind of every control that has been used, in order. Each is one step. */
  steps = [];
  /** How often each kind of control has been used, and each kind of mishap has happened. */
  tried = {};
  #draws = 0;
  #moments = 0;

  /**
   * @param {object} options
   * @param {boolean} options.rough Adds deletions, rests and hand edits.
   * @param {boolean} options.racing Adds races that the machine's speed decides, so that the seed may not repeat them.
   */
  constructor(table, pages, options) {
    Object.assign(this, { table, pages }, options);
  }

  #words() {
    const hash = createHash("sha256").update(`${this.seed} ${this.#draws++}`).digest();
    return [0, 4, 8, 12].map((at) => hash.readUInt32BE(at));
  }

  any(list) {
    return list[this.#words()[0] % list.length];
  }

  #count(kind) {
    this.tried[kind] = (this.tried[kind] ?? 0) + 1;
  }

  /** Records a step. */
  note(kind) {
    this.steps.push(kind);
    this.#count(kind);
  }

  /** A cut at any of so many writes. */
  anyCut(writes) {
    return { after: this.#words()[0] % Math.max(1, writes), how: this.any(CUTS) };
  }

  get gm() {
    return this.pages[0];
  }

  get ruleSet() {
    return RULE_SETS[Math.floor(this.#moments / MOMENTS_IN_A_SCENE) % RULE_SETS.length];
  }

  async turn(page = this.any(this.pages), aim = {}) {
    const ruleSet = this.ruleSet;
    const { tried, rough: byHand } = this;
    const used = await page.evaluate(takeTurn, { seed: this.#words(), ruleSet, tried, byHand, ...aim, markup });
    for (const kind of used) this.note(kind);
  }

  /** Readies a user for something in particular: an empty turn closes their dialogs, and seeds their dice and ids. */
  async sitDown(page = this.any(this.pages)) {
    await this.turn(page, { only: ":not(*)" });
    await this.table.settle();
    return page;
  }

  async reload(page) {
    await this.table.reload(page);
    await this.sitDown(page);
  }

  /** The GM deletes a recent card, or now and then an Item, a token or an actor. */
  async #deletion() {
    const what = this.any([...Array(12).fill("card"), "item", "item", "token", "actor"]);
    await this.gm.evaluate(
      async ([what, n]) => {
        const spare = ({ type }) => game.actors.filter((other) => other.type === type).length > 1;
        const documents = {
          card: game.messages.contents.slice(-6),
          item: game.actors.contents.flatMap(({ items }) => items.contents),
          token: game.scenes.current.tokens.contents,
          actor: game.actors.filter(spare),
        }[what];
        await documents[n % documents.length]?.delete();
      },
      [what, this.#words()[0]],
    );
  }

  /** One that gives false found nothing to do, and does not count as met. */
  #mishaps = {
    purchase: () => purchase(this),
    dialog: () => openDialogs(this),
    rest: () => rest(this),
    tracker: () => runTracker(this),
    /** Any turn at all is cut short, and the dialog that this leaves open is submitted again. */
    cut: async () => {
      const page = this.any(this.pages);
      const isCut = await cutShort(this, page, this.anyCut(2), () => this.turn(page));
      if (isCut) await click(page, SUBMIT);
      return isCut;
    },
    /** No one sees what the others do, nor what became of their own last click. */
    together: () =>
      this.table.together(async () => {
        for (const page of [...this.pages, this.any(this.pages)]) await this.turn(page);
      }),
    /** Everyone reaches for one of the players' latest rolls, a few times over. */
    scramble: async () => {
      const rolls = await this.gm.evaluate(() =>
        game.messages.filter(({ author, rolls }) => rolls.length && !author.isGM).map(({ id }) => id),
      );
      for (let times = rolls.length && 3, id = this.any(rolls.slice(-4)); times > 0; times--) {
        await this.table.together(async () => {
          for (const page of this.any([this.pages, this.pages.toReversed()]))
            await this.turn(page, { only: `#chat [data-card="${id}"]` });
        });
      }
    },
    lag: async () => {
      this.table.setLag(LAG);
      for (let turns = this.racing ? 6 : 1; turns > 0; turns--) await this.turn();
      await this.table.settle();
      this.table.setLag(0);
    },
    reload: async () => {
      const page = this.any(this.pages);
      await this.turn(page);
      if (!this.racing) await this.table.settle();
      await this.table.reload(page);
    },
    deletion: () => this.#deletion(),
  };

  get mishaps() {
    return Object.keys(this.#mishaps).filter((name) => this.rough || !ROUGH.includes(name));
  }

  /** Plays on for at least this many steps. */
  async play(steps) {
    const mishaps = this.mishaps.flatMap((name) => Array(PERCENT[name]).fill(name));
    for (const end = this.steps.length + steps; this.steps.length < end; this.#moments++) {
      if (this.#moments % MOMENTS_IN_A_SCENE === 0) {
        // Each scene opens with a request from the GM.
        await this.turn(this.gm, { only: `#chat .toolbar ${control("request", this.ruleSet)}` });
        await this.table.settle();
      }
      // A game goes on until it has met each mishap, so every so often one is brought on.
      const unmet = this.mishaps.filter((name) => !this.tried[name]);
      const overdue = (this.#moments + 1) % MOMENTS_BETWEEN_OVERDUE === 0 && this.any(unmet);
      const mishap = overdue || mishaps[this.#words()[0] % 100];
      const met = await (mishap ? this.#mishaps[mishap]() : this.turn());
      if (mishap && met !== false) this.#count(mishap);
      await this.table.settle();
    }
  }
}
