import { getDragEventData } from "../apps/drag-drop";
import { button, h, iconButton, select } from "../core/dom";
import { CONFIG, game, type Data } from "../core/state";
import type { Actor } from "../documents/actor";
import type { TokenDocument } from "../documents/scene";
import { openSheet } from "./open-sheet";
import { AbstractSidebarTab } from "./sidebar";

async function placeToken(actor?: Actor): Promise<void> {
  if (!actor || !game.user.isGM) return;
  if (!game.scenes.viewed) await CONFIG.Scene.documentClass.create({ name: "Scene", active: true });
  await game.scenes.viewed?.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);
}

export function actorPicker(name: string, choose: (actor?: Actor) => unknown): HTMLElement {
  const choices = { "": `${name}…`, ...Object.fromEntries(game.actors.map((actor) => [actor.id, actor.name])) };
  const picker: HTMLSelectElement = select(
    { "aria-label": name, onchange: () => choose(game.actors.get(picker.value)) },
    choices,
    "",
  );
  return picker;
}

/** The icons that Foundry draws on a token and in the tracker. */
export function statusIcons(actor: Actor | null): HTMLElement {
  const icons = (actor?.appliedEffects ?? [])
    .filter((effect) => effect._showsIcon)
    .map(({ img, name }) =>
      h("img", { class: "token-effect", src: img, alt: name, title: name, width: 18, height: 18 }),
    );
  return h("div", { class: "token-effects" }, ...icons);
}

/** Typing `7` sets a bar; `+2` and `-2` change it. */
function barInput(token: TokenDocument, name: string) {
  const bar = token.isOwner && token.getBarAttribute(name);
  if (!bar) return false;
  const onchange = () => {
    const value = Number(input.value);
    if (!input.value.trim() || !Number.isFinite(value)) return void (input.value = String(bar.value));
    return token.actor?.modifyTokenAttribute(bar.attribute, value, /^\s*[-+]/.test(input.value), bar.type === "bar");
  };
  const input: HTMLInputElement = h("input", {
    type: "text",
    name,
    value: bar.value,
    "aria-label": `${token.name} ${bar.attribute}`,
    onchange,
  });
  return h("label", {}, bar.attribute, input, bar.max !== undefined && `/ ${bar.max}`);
}

/** Takes the place of the canvas: the active scene's tokens, as a list. */
export class TokenList extends AbstractSidebarTab {
  static tabName = "tokens";
  static DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  async _onFirstRender(): Promise<void> {
    game.scenes.apps.push(this);
    game.actors.apps.push(this);
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => placeToken(game.actors.find(({ uuid }) => uuid === getDragEventData(event).uuid));
  }

  _onActivate(): void {
    void this.render();
  }

  _build() {
    if (!this.active) return [];
    const tokens = game.scenes.viewed?.tokens.filter(({ hidden }) => game.user.isGM || !hidden) ?? [];
    return [
      game.user.isGM && actorPicker("Place a token", placeToken),
      !tokens.length &&
        h("p", { class: "hint" }, "No tokens are placed. The Table lists them here, since it has no canvas."),
      h("ol", { class: "directory-list plain" }, ...tokens.map((token) => this.#row(token))),
    ];
  }

  #row(token: TokenDocument): HTMLElement {
    const { object, name } = token;
    const toggle = (text: string, pressed: boolean, act: () => unknown) =>
      button(text, act, { "aria-label": `${text} ${name}`, "aria-pressed": String(pressed) });
    return h(
      "li",
      { class: "directory-item token", "data-token-id": token.id },
      button(name, () => openSheet(token.actor), { class: "entry-name" }),
      statusIcons(token.actor),
      token.isOwner &&
        toggle("Select", object.controlled, () => (object.controlled ? object.release() : object.control())),
      toggle("Target", object.isTargeted, () => object.setTarget(!object.isTargeted, { releaseOthers: false })),
      game.user.isGM &&
        iconButton("combat", `Add ${name} to combat`, () =>
          game.combats.join({ actorId: token.actorId, tokenId: token.id, sceneId: token.parent?.id }),
        ),
      game.user.isGM && iconButton("delete", `Delete ${name}`, () => token.delete()),
      h("div", { class: "bars" }, barInput(token, "bar1"), barInput(token, "bar2")),
    );
  }
}
