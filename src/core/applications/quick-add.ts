/** The line on a sheet where a name and Enter add an Item in place, ready for the next. */

import { createItem } from "../../foundry/documents";
import { report } from "../../foundry/errors";
import { t, toOptions } from "../../foundry/text";
import { BaseActorModel } from "../data/actor";
import * as input from "../input";
import { ruleSetOf } from "../rule-sets";
import { inTurn, onEnter } from "./actions";
import { isElement } from "./dom";

/** For `core/applications/quick-add`. Its controls have no names, since they stand for nothing that is stored. */
export function quickAddContext(actor: Actor, type: string | undefined) {
  if (!BaseActorModel.of(actor)?.metadata.isCharacter) return undefined;
  const types = Object.keys(ruleSetOf(actor)?.models.Item ?? {});
  return { type, types: toOptions(types, (each) => game.i18n.localize(`TYPES.Item.${each}`)) };
}

/** Empties the box at once. A name that could not be saved comes back, unless another is being typed. */
export async function quickAdd(sheet: HTMLElement, actor: Actor): Promise<void> {
  const box = sheet.querySelector<HTMLInputElement>(".quick-add input");
  const type = sheet.querySelector<HTMLSelectElement>(".quick-add select")?.value;
  if (!box) return;
  const typed = box.value;
  box.value = "";
  box.focus();
  try {
    const name = input.text(t("sheet.name"), typed);
    const lastSort = () => Math.max(0, ...actor.items.map(({ sort }) => sort));
    const add = () => createItem(actor, { type, name, sort: lastSort() + CONST.SORT_INTEGER_DENSITY });
    if (name) await inTurn(actor.uuid, add);
  } catch (error) {
    box.value ||= typed;
    report(error);
  }
}

export function listenForQuickAdd(sheet: HTMLElement, actor: Actor, onType: (type: string) => void): void {
  onEnter(sheet, ".quick-add input", () => void quickAdd(sheet, actor));
  sheet.addEventListener("input", ({ target }) => {
    if (isElement(target) && target.matches(".quick-add select")) onType(Reflect.get(target, "value"));
  });
}
