/** The parts of the roll dialog's controls that take some working out. */
import { type Option, t, toOptions } from "../../../foundry/text";
import { asScore, CALLS } from "../config";
import type { DoublesCharacterModel } from "../data/actor/character";
import { weaponField } from "../data/fields";
import { type PropModel, strikeOptions } from "../data/item/prop";
import { propsInReach, strikeOf } from "../features/roll-planning";
import { type DialogState, type Occasion, PLAIN_TOOLS } from "../features/roll-state";

function propOption({ parent, name, detail, loan }: PropModel) {
  const notes = [detail, loan && t("doubles.lentBy", { name: loan.from })].filter(Boolean).join(", ");
  return { value: parent.uuid, label: notes ? `${name} (${notes})` : name, img: parent.img };
}

export function toolOptions(character: DoublesCharacterModel | undefined): Option[] {
  const props = character?.tools.filter(({ givesByOwnRule, weapon, loan }) => !givesByOwnRule || weapon || loan) ?? [];
  return [...toOptions(PLAIN_TOOLS, (tool) => t(`doubles.tool.${tool}`)), ...props.map(propOption)];
}

/** What a character's pool can start from, and the Powers that it can draw on. */
export function characterContext(character: DoublesCharacterModel, state: DialogState) {
  return {
    ratings: character.ratings.map(({ key, label, dice }) => ({
      value: key,
      label: `${label} ${dice}`,
      img: character.parent.items.get(key)?.img,
    })),
    aboutScore: `doubles.about.${asScore(state.score) ?? "score"}`,
    pools: character.pools
      .filter(({ givesByOwnRule }) => !givesByOwnRule)
      .map(({ id, name, counterName, parent }) => {
        const left = character.counter(counterName).value;
        const label = t("doubles.draw", { name, n: left });
        return {
          id,
          label,
          img: parent.img,
          value: Math.min(state.draws[id] ?? 0, left),
          range: { min: 0, max: left },
        };
      }),
  };
}

export const strikeContext = (state: DialogState, occasion: Occasion) => ({
  ...strikeOf(state, occasion),
  resiliences: strikeOptions(),
  propsInReach: propsInReach(state, occasion).map(({ id, name }) => ({ value: id, label: name })),
  weaponRange: weaponField(),
  calls: toOptions(CALLS, (call) => t(`doubles.called.${call}`)),
});
