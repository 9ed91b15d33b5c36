import { Hooks } from "../core/hooks";
import { CONFIG, type Data } from "../core/state";
import type { Actor, Item } from "../documents/actor";
import type { Document } from "../documents/document";
import type { RenderOptions } from "./application";
import { DocumentSheetV2 } from "./document-sheet";
import { DragDrop, getDragEventData, setDragEventData } from "./drag-drop";

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Item {
    return this.document as Item;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token() {
    return this.actor.token;
  }

  async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: {
        dragstart: (selector) => this._canDragStart(selector),
        drop: (selector) => this._canDragDrop(selector),
      },
      callbacks: {
        dragstart: (event) => this._onDragStart(event),
        dragover: (event) => this._onDragOver(event),
        drop: (event) => this._onDrop(event),
      },
    }).bind(this.element);
  }

  _canDragStart(_selector: unknown): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: unknown): boolean {
    return this.isEditable;
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) setDragEventData(event, dragged.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return undefined;
    const type = CONFIG[String(data.type)]?.documentClass;
    return type && this._onDropDocument(event, await type.fromDropData(data));
  }

  async _onDropDocument(event: DragEvent, document: Document): Promise<unknown> {
    if (document.documentName === "Item") return this._onDropItem(event, document as Item);
    if (document.documentName === "ActiveEffect") return this._onDropActiveEffect(event, document);
    return document.documentName === "Actor" ? this._onDropActor(event, document) : null;
  }

  async _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    return effect.parent === this.actor ? null : this.#copy(effect);
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (item.parent !== this.actor) return this.#copy(item);
    await this._onSortItem(event, item);
    return item;
  }

  async _onSortItem(event: DragEvent, item: Item): Promise<unknown> {
    const target = this.actor.items.get(
      (event.target as Element).closest<HTMLElement>("[data-item-id]")?.dataset.itemId,
    );
    if (!target || target === item) return undefined;
    const order = this.actor.items.contents.sort((a, b) => a.sort - b.sort);
    const to = order.indexOf(target);
    order.splice(to, 0, ...order.splice(order.indexOf(item), 1));
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * 100_000 })),
    );
  }

  async #copy(document: Document): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    const keepId = !this.actor.getEmbeddedCollection(document.documentName).has(document.id);
    const [copy] = await this.actor.createEmbeddedDocuments(document.documentName, [document.toObject()], { keepId });
    return copy ?? null;
  }
}
