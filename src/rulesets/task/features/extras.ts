import { askForExtra } from "../../../core/applications/new-extra";
import { type Column, type ExtraTable, itemColumn, scoreColumn, titleCased } from "../../../core/import/columns";
import { rangeOf } from "../../../foundry/fields";
import { t } from "../../../foundry/text";
import { type ITEM_TYPES, USUAL_CORE_DICE } from "../config";
import { coreDiceField, statField } from "../data/actor/character";
import { TraitModel } from "../data/item/trait";
import { statList } from "../settings";

export const askForNewExtra = (): Promise<void> =>
  askForExtra("task", "taskExtra", [
    { name: "coreDice", label: t("task.core"), value: USUAL_CORE_DICE, range: coreDiceField() },
  ]);

function itemColumns(): Column[] {
  const rating = { key: "value", range: rangeOf(TraitModel, "value") };
  const column = (heading: string, type: (typeof ITEM_TYPES)[number]) =>
    itemColumn([heading, t(`items.${type}.title`)], type, rating);
  return [
    column("Talents", "taskTalent"),
    column("Focus", "taskFocus"),
    column("Powers", "taskPower"),
    column("Skills", "taskSkill"),
    itemColumn(["Fighting Skills"], "taskSkill", rating, { fighting: true }),
    column("Gear", "taskGear"),
    itemColumn(["Weapons"], "taskGear", rating, { weapon: true }),
    column("Conditions", "taskCondition"),
    column("Stunts", "taskStunt"),
  ];
}

/** A built-in Stat goes by its key too, which is its English name. */
function statColumn({ key, label }: { key: string; label: string }): Column {
  return scoreColumn(statList.builtInLabel(key) ? [titleCased(key), label] : [label], `stats.${key}`, statField());
}

export const extras: ExtraTable = {
  type: "taskExtra",
  example: 'Name,Core Dice,Strength,Endurance,Skills\nHired heavy,3,+1,+1,"Brawling 2, Driving 1"',
  columns: () => [
    scoreColumn(["Core Dice", t("task.core")], "coreDice", coreDiceField()),
    ...statList.entries.map(statColumn),
    ...itemColumns(),
  ],
};
