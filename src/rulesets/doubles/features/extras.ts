import { askForExtra } from "../../../core/applications/new-extra";
import { type ExtraTable, itemColumn, scoreColumn, titleCased } from "../../../core/import/columns";
import { t } from "../../../foundry/text";
import { HIGHEST_SCORE, scoreName, SCORES, USUAL_SCORE } from "../config";
import { weaponField } from "../data/fields";

const range = { min: 0, max: HIGHEST_SCORE };

export const askForNewExtra = (): Promise<void> =>
  askForExtra(
    "doubles",
    "doublesExtra",
    SCORES.map((key) => ({ name: `scores.${key}`, label: scoreName(key), value: USUAL_SCORE, range })),
  );

export const extras: ExtraTable = {
  type: "doublesExtra",
  example: 'Name,Physique,Charm,Wits,Traits,Props\nDock bully,5,2,2,"Loud, Bad knee",Cudgel +1',
  columns: () => [
    ...SCORES.map((key) => scoreColumn([titleCased(key), scoreName(key)], `scores.${key}`, range)),
    itemColumn(["Traits", t("items.doublesTrait.title")], "doublesTrait"),
    itemColumn(["Powers", t("items.doublesPower.title")], "doublesPower", { key: "rating", range }),
    itemColumn(["Props", t("items.doublesProp.title")], "doublesProp", {
      key: "weapon",
      range: weaponField(),
      isSigned: true,
    }),
  ],
};
