/** Adding and treating Harm by hand (A13). */
import { ask } from "../../../core/applications/question-dialog";
import type { Mark } from "../../../core/ledger/receipt";
import { clearMarkUpdate, markUpdate } from "../../../core/ledger/updates";
import type { Changes } from "../../../foundry/documents";
import { Refusal } from "../../../foundry/errors";
import { t } from "../../../foundry/text";
import { action } from "../../../rules";
import { attributeOptions, HIGHEST_LEVEL } from "../config";
import type { ActionCharacterModel } from "../data/actor/character";

const levelPath = (key: string) => `receipts.${key}.mark.value`;

/** The changes that keep every Harm but these in its row, though room opens below it. */
export function keepRowsUpdate({ harms }: ActionCharacterModel, except: string[]): Changes {
  const staying = harms.filter(({ key }) => !except.includes(key));
  const levels = Object.fromEntries(staying.map(({ key, slot }) => [levelPath(key), slot]));
  // A Harm that is undone loses its place, since another may now be treated into it.
  return { ...levels, harmOrder: harms.map(({ key }) => key) };
}

export const askForHarm = (character: ActionCharacterModel): Promise<void> =>
  ask({
    id: `harm-${character.parent.uuid}`,
    ruleSet: "action",
    title: t("action.addHarm"),
    fields: [
      { name: "name", label: t("action.harm"), value: "", required: true },
      { name: "level", label: t("action.level"), value: 1, range: { min: 1, max: HIGHEST_LEVEL } },
      { name: "attribute", label: t("action.attribute"), value: "body", options: attributeOptions() },
    ],
    submit({ name, level, attribute }, key) {
      const mark: Mark = { kind: "harm", name: String(name), tag: String(attribute), value: Number(level) };
      return character.save(markUpdate(character, mark, key));
    },
  });

/** Moves a Harm down one row. The others stay in theirs, so the row below must have room. */
export function treatHarm(character: ActionCharacterModel, key: string): Promise<void> {
  const { harms } = character;
  const level = (harms.find((harm) => harm.key === key)?.slot ?? 0) - 1;
  const isRowFull = harms.filter(({ slot }) => slot === level).length === action.HARM_SLOTS[level - 1];
  if (isRowFull) throw new Refusal("action.why.rowFull", { n: level });
  const treated = level > 0 ? { [levelPath(key)]: level } : clearMarkUpdate(character, key);
  return character.save(keepRowsUpdate(character, [key]), treated);
}
