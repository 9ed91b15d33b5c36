/** The Active Effects of an actor or an Item, on its sheet. Foundry's own sheet edits each. */
import { durationOf, effectChanges, hasRunOut, startUpdate } from "../../foundry/active-effects";
import { createEffect, openSheet, updateDocument } from "../../foundry/documents";
import { t } from "../../foundry/text";
import { BaseActorModel, DERIVED_STATUS } from "../data/actor";
import type { AppOptions } from "./application";
import { askToDelete } from "./question-dialog";

const DEFAULT_IMAGE = "icons/svg/aura.svg";

interface Sheet {
  document: Actor | Item;
}

/** An actor's include those that its Items transfer. Those that only show a status come and go by themselves. */
function effectsOf(document: Actor | Item): ActiveEffect[] {
  const all = document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
  return all.filter((effect) => !foundry.utils.getProperty(effect, DERIVED_STATUS));
}

const isOn = (effect: ActiveEffect): boolean => !effect.disabled && !hasRunOut(effect);

function notesOn(effect: ActiveEffect, document: Actor | Item): unknown[] {
  const scores = BaseActorModel.of(document instanceof Actor ? document : document.actor)?.namedScores ?? [];
  const changed = effectChanges(effect).map(({ key }) => scores.find(({ path }) => `system.${path}` === key)?.label);
  const { parent } = effect;
  return [
    ...new Set(changed),
    parent !== document && t("effects.from", { name: parent?.name }),
    document instanceof Item && t(effect.transfer ? "effects.transfers" : "effects.stays"),
    hasRunOut(effect) ? t("effects.runOut") : effect.isTemporary && durationOf(effect).label,
  ];
}

/** For `core/applications/effects`. */
export function effectsContext(document: Actor | Item) {
  const holder = BaseActorModel.of(document instanceof Actor ? document : document.actor);
  return {
    rows: effectsOf(document).map((effect) => ({
      uuid: effect.uuid,
      name: effect.name,
      img: effect.img ?? DEFAULT_IMAGE,
      isOn: isOn(effect),
      notes: notesOn(effect, document).filter(Boolean).join(" · "),
    })),
    keys: holder?.namedScores.map(({ label, path }) => ({ label, value: `system.${path}` })),
  };
}

/** By UUID, since a transferred effect stays on its Item. */
const effectAt = ({ document }: Sheet, { dataset }: HTMLElement) =>
  effectsOf(document).find(({ uuid }) => uuid === dataset.key);

export const EFFECT_ACTIONS: AppOptions["actions"] = {
  async addEffect(this: Sheet) {
    const { document } = this;
    const isItem = document instanceof Item;
    const data = {
      name: isItem ? document.name : t("effects.new"),
      img: isItem ? document.img : DEFAULT_IMAGE,
      origin: document.uuid,
      transfer: isItem,
      ...startUpdate(),
    };
    return openSheet(await createEffect(document, data));
  },

  openEffect(this: Sheet, _event, button) {
    return openSheet(effectAt(this, button));
  },

  /** Its duration counts from when it is switched on. */
  async toggleEffect(this: Sheet, _event, button) {
    const effect = effectAt(this, button);
    if (effect) await updateDocument(effect, isOn(effect) ? { disabled: true } : { disabled: false, ...startUpdate() });
  },

  async deleteEffect(this: Sheet, _event, button) {
    const effect = effectAt(this, button);
    if (effect) await askToDelete(effect);
  },
};
