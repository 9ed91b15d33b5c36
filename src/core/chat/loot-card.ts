import { actorAt } from "../../foundry/documents";
import { Refusal } from "../../foundry/errors";
import { type DataOf, type Schema, shape, text } from "../../foundry/fields";
import { withoutSecrets } from "../../foundry/rich-text";
import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { type ActorRef, refTo } from "../actor-ref";
import { partyMembers } from "../actors";
import { isCharacterOf } from "../data/actor";
import { BaseCardModel, type CardMetadata } from "../data/card";
import type { CardActions, CardContext } from "../data/card-parts";
import { shortText } from "../data/fields";
import { giftSchema } from "../data/gift";
import { IllegalCard } from "../data/illegal-card";
import { BaseItemModel } from "../data/item";
import { contentsOf, give, take } from "../giving/moves";
import { nameAt, type Parcel, takerOf } from "../giving/parcels";
import { ruleSets } from "../rule-sets";
import { fitName } from "../text-limits";
import { postCard } from "./post";

const schema = () => ({ ruleSet: shortText(), img: text(), detail: text(), about: text(), gift: shape(giftSchema()) });

const asPlainText = (html: string) =>
  new DOMParser().parseFromString(withoutSecrets(html).replaceAll("</p>", "\n"), "text/html").body.textContent?.trim();

export interface LootCard extends DataOf<typeof schema> {}

/** An Item that the GM has put out, for one character to take. */
export class LootCard extends BaseCardModel<Parcel> {
  static override metadata: CardMetadata = { type: "loot" };
  static override TEMPLATE = templatePath("core/chat/loot");
  static override ACTIONS: CardActions = { take: this.#take };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** A character's Item leaves their sheet. One of the world's or a compendium's is copied. */
  static async post(item: Item): Promise<void> {
    const { system, actor, name } = item;
    if (!(system instanceof BaseItemModel)) return;
    const id = foundry.utils.randomID();
    const holder = actor?.pack ? null : actor;
    const facts = {
      label: fitName(name),
      ruleSet: system.metadata.ruleSet,
      img: item.img ?? "",
      detail: system.detail,
      about: asPlainText(system.description),
      gift: { from: holder?.uuid ?? "", to: "", item: item.id ?? "", name, contents: contentsOf(item) },
    };
    if (holder) await give(item, undefined, id);
    await postCard(LootCard, facts, { id, mode: "public" });
  }

  override get heading(): string {
    return t("give.loot");
  }

  get #party(): Actor[] {
    const { id } = ruleSets.find((ruleSet) => ruleSet.id === this.ruleSet) ?? {};
    return partyMembers(isCharacterOf(id)).filter(({ isToken }) => !isToken);
  }

  /** It is emptied when whoever took it is deleted. */
  get #isTaken(): boolean {
    return !this.gift.contents || !!takerOf(this.resolution);
  }

  override otherActors(): ActorRef[] {
    return [...this.#party, actorAt(this.gift.from)].filter((actor) => !!actor).map(refTo);
  }

  protected override _resolve(): Parcel {
    if (this.parent.author?.isGM === false || this.asks) throw new IllegalCard("Only the GM puts out loot");
    return { id: this.id, ...this.gift };
  }

  protected override _prepareResult(): object {
    return { name: this.label, isTaken: this.#isTaken };
  }

  protected override _prepareSummary(): string {
    const taker = takerOf(this.resolution);
    if (taker ? taker.uuid === this.gift.from : this.#isTaken) return t("give.withdrawn", { item: this.label });
    return taker
      ? t("give.gone", { name: nameAt(taker.uuid), item: this.label })
      : t("give.isLoot", { item: this.label });
  }

  override prepareContext(): CardContext {
    const mine = this.#isTaken ? [] : this.#party.filter(({ isOwner }) => isOwner);
    return { sentence: this.summary, img: this.img, about: this.about, tags: [this.detail], takers: mine.map(refTo) };
  }

  static async #take(this: LootCard, _event: MouseEvent, { dataset }: HTMLElement) {
    const actor = this.#party.find(({ uuid }) => uuid === dataset.key);
    if (!actor) throw new Refusal("why.gone", { name: t("someone") });
    if (!this.gift.contents) throw new Refusal("give.withdrawn", { item: this.label });
    await take(this.resolution, actor);
  }
}
