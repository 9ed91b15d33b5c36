// Three users who click at random. The seed decides every click and every die.
import { createHash } from "node:crypto";
import { ACTION_ATTRIBUTE, control, DIALOG } from "../support/play.js";
import { takeTurn } from "./turn.js";

const RULE_SETS = ["action", "task", "doubles"];
const MOMENTS_IN_A_SCENE = 12;
const LAG = 40;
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
   * @param {boolean} options.rough Adds deletions and hand edits.
   * @param {boolean} options.racing Adds races that the machine's speed decides, so that the seed may not repeat them.
   */
  constructor(table, pages, options) {
    Object.assign(this, { table, pages }, options);
  }

  #words() {
    const hash = createHash("sha256").update(`${this.seed} ${this.#draws++}`).digest();
    return [0, 4, 8, 12].map((at) => hash.readUInt32BE(at));
  }

  #any(list) {
    return list[this.#words()[0] % list.length];
  }

  #count(kind) {
    this.tried[kind] = (this.tried[kind] ?? 0) + 1;
  }

  get #ruleSet() {
    return RULE_SETS[Math.floor(this.#moments / MOMENTS_IN_A_SCENE) % RULE_SETS.length];
  }

  async #turn(page = this.#any(this.pages), only = undefined) {
    const ruleSet = this.#ruleSet;
    const { tried, rough: byHand } = this;
    const used = await page.evaluate(takeTurn, { seed: this.#words(), ruleSet, tried, byHand, only, markup });
    this.steps.push(...used);
    for (const kind of used) this.#count(kind);
  }

  /** The GM deletes a recent card, or now and then an Item, a token or an actor. */
  async #deletion() {
    const what = this.#any([...Array(12).fill("card"), "item", "item", "token", "actor"]);
    await this.pages[0].evaluate(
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

  #mishaps = {
    /** No one sees what the others do, nor what became of their own last click. */
    together: () =>
      this.table.together(async () => {
        for (const page of [...this.pages, this.#any(this.pages)]) await this.#turn(page);
      }),
    /** Everyone reaches for one of the players' latest rolls, a few times over. */
    scramble: async () => {
      const rolls = await this.pages[0].evaluate(() =>
        game.messages.filter(({ author, rolls }) => rolls.length && !author.isGM).map(({ id }) => id),
      );
      for (let times = rolls.length && 3, id = this.#any(rolls.slice(-4)); times > 0; times--) {
        await this.table.together(async () => {
          for (const page of this.#any([this.pages, this.pages.toReversed()]))
            await this.#turn(page, `#chat [data-card="${id}"]`);
        });
      }
    },
    lag: async () => {
      this.table.setLag(LAG);
      for (let turns = this.racing ? 6 : 1; turns > 0; turns--) await this.#turn();
      await this.table.settle();
      this.table.setLag(0);
    },
    reload: async () => {
      const page = this.#any(this.pages);
      await this.#turn(page);
      if (!this.racing) await this.table.settle();
      await this.table.reload(page);
    },
    deletion: () => this.#deletion(),
  };

  get mishaps() {
    return Object.keys(this.#mishaps).filter((name) => this.rough || name !== "deletion");
  }

  /** Plays on for at least this many steps. */
  async play(steps) {
    const percent = { together: 8, scramble: 10, lag: 6, reload: 2, deletion: 4 };
    const mishaps = this.mishaps.flatMap((name) => Array(percent[name]).fill(name));
    for (const end = this.steps.length + steps; this.steps.length < end; this.#moments++) {
      if (this.#moments % MOMENTS_IN_A_SCENE === 0) {
        // Each scene opens with a request from the GM.
        await this.#turn(this.pages[0], `#chat .toolbar ${control("request", this.#ruleSet)}`);
        await this.table.settle();
      }
      // A game goes on until it has met each mishap, so a rare one is brought on as a scene ends.
      const isSceneEnding = (this.#moments + 1) % MOMENTS_IN_A_SCENE === 0;
      const overdue = isSceneEnding && this.mishaps.find((name) => !this.tried[name]);
      const mishap = overdue || mishaps[this.#words()[0] % 100];
      if (mishap) this.#count(mishap);
      await (mishap ? this.#mishaps[mishap]() : this.#turn());
      await this.table.settle();
    }
  }
}
