import { actorAt, openSheet } from "../../foundry/documents";
import { Refusal, refuseIf } from "../../foundry/errors";
import { type DataOf, flag, type Schema, shape } from "../../foundry/fields";
import { audienceFor } from "../../foundry/modes";
import { isGM } from "../../foundry/system";
import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { playersOf } from "../actors";
import { createFromDraft, draftSchema, itemsOf, sketchOfDraft, valueIn } from "../characters/draft";
import { copyOf, handOut, inWorld, readyCharacters, samples } from "../characters/ready";
import { fieldsOf, type Recipe } from "../characters/recipe";
import { BaseCardModel, type CardMetadata } from "../data/card";
import type { CardActions, CardContext } from "../data/card-parts";
import { shortText } from "../data/fields";
import { IllegalCard } from "../data/illegal-card";
import { type RuleSet, ruleSets } from "../rule-sets";
import { postCard } from "./post";
import { saveCard } from "./save";
import { link, linkedTo } from "./threads";

const schema = () => ({
  ruleSet: shortText(),
  /** The UUID of a ready character. The draft then holds only its name, concept and picture. */
  ready: shortText(),
  draft: shape(draftSchema()),
  accepted: flag(),
});

const THREAD = "new characters";

export interface CharacterCard extends DataOf<typeof schema> {}

/** A player's wish for a character, picked or built. It waits in the log until the GM accepts it. */
export class CharacterCard extends BaseCardModel<RuleSet> {
  static override metadata: CardMetadata = { type: "character" };
  static override TEMPLATE = templatePath("core/chat/character");
  static override ACTIONS: CardActions = { accept: this.#accept, change: this.#change, openActor: this.#openActor };

  /** Set by the builder, which posts these cards and so cannot be imported here. */
  static reopen: (card: CharacterCard) => unknown;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** This user's own that the GM has yet to accept. */
  static get pending(): CharacterCard | undefined {
    const cards = linkedTo(THREAD).map((message) => CharacterCard.of(message));
    return cards.find((card) => card?.parent.isAuthor && !card.accepted && !card.isBroken);
  }

  /** A second wish takes the place of the first, so that the GM has one to answer. */
  static send(wish: Pick<CharacterCard, "ruleSet" | "ready" | "draft">, id?: string): Promise<unknown> {
    const facts = { ...wish, label: wish.draft.name };
    const { pending } = CharacterCard;
    return pending
      ? saveCard(pending, facts)
      : postCard(CharacterCard, facts, { id, audience: audienceFor("gm", [game.user]) });
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    if (this.id) link(THREAD, this.id);
  }

  override get heading(): string {
    return t("builder.title");
  }

  override get awaitsGM(): boolean {
    return !this.accepted && !!this.parent.author;
  }

  override get gmNeed(): "accept" {
    return "accept";
  }

  get #character(): Actor | undefined {
    return this.ready ? copyOf({ uuid: this.ready, name: this.draft.name }) : actorAt(`Actor.${this.id}`);
  }

  get #whyNotAccept(): string | undefined {
    const { author } = this.parent;
    if (!author) return t("why.gone", { name: t("someone") });
    const rival = playersOf(this.#character).find((player) => player !== author);
    return rival && t("builder.taken", { name: this.draft.name, player: rival.name });
  }

  protected override _resolve(): RuleSet {
    const ruleSet = ruleSets.find(({ id }) => id === this.ruleSet);
    if (!ruleSet || !this.draft.name || this.asks || this.request) throw new IllegalCard("Not a character of any game");
    return ruleSet;
  }

  protected override _prepareResult(): object {
    return { name: this.draft.name, accepted: this.accepted };
  }

  protected override _prepareSummary(): string {
    return t(this.accepted ? "builder.plays" : "builder.wants", { player: this.speakerName, name: this.draft.name });
  }

  override prepareContext(): CardContext {
    const { draft, accepted } = this;
    return {
      sentence: this.summary,
      img: draft.img,
      concept: draft.concept,
      accepted,
      mayAccept: isGM() && !accepted,
      whyNotAccept: !accepted && this.#whyNotAccept,
      mayChange: this.parent.isAuthor && !accepted,
      tags: [t(`${this.resolution.id}.name`)],
      ...(!this.ready && this.#builtContext(this.resolution.recipe)),
    };
  }

  #builtContext(recipe: Recipe) {
    const { draft } = this;
    const values = fieldsOf(recipe).map((field) => {
      const value = valueIn(draft, field);
      return { label: field.label, value: field.options?.find((option) => option.value === value)?.label ?? value };
    });
    return {
      scores: values.filter(({ value }) => value),
      items: itemsOf(draft, recipe)
        .map(({ name }) => name)
        .join(", "),
      advice: recipe.advice(sketchOfDraft(draft, recipe)).filter(({ isMet }) => !isMet),
    };
  }

  /** Only one that the player could have picked, and under the name that the card shows. */
  async #readyCharacter(player: User): Promise<Actor | undefined> {
    const handedOut = this.#character;
    if (handedOut?.testUserPermission(player, "OWNER")) return handedOut;
    const offered = readyCharacters(await samples(), player);
    const picked = offered.find(({ uuid, name }) => uuid === this.ready && name === this.draft.name);
    return picked && inWorld(picked);
  }

  /** Each step finds what an earlier try has done, so a click that was cut off can be made again. */
  static async #accept(this: CharacterCard) {
    refuseIf(isGM() ? this.#whyNotAccept : t("why.gm"));
    const player = this.parent.author;
    if (!player || this.accepted) return;
    const { ready, draft, id, resolution } = this;
    const actor = await (ready ? this.#readyCharacter(player) : createFromDraft(draft, resolution.recipe, id, player));
    // A card with a forged id must not win some other actor.
    if (!actor || (!ready && actor.name !== draft.name)) throw new Refusal("why.gone", { name: draft.name });
    await handOut(actor, player);
    await saveCard(this, { accepted: true });
  }

  static #change(this: CharacterCard) {
    return CharacterCard.reopen(this);
  }

  static #openActor(this: CharacterCard) {
    const actor = this.#character;
    if (!actor) throw new Refusal("why.gone", { name: this.draft.name });
    return openSheet(actor);
  }
}
