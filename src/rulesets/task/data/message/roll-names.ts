/** A card stores names in its roller's language. Those that are the system's own words are given here in the reader's. */
import { signed, t } from "../../../../foundry/text";
import { task } from "../../../../rules";
import { statList } from "../../settings";
import type { Adjustment, Deed } from "./deed";
import type { PoolFacts } from "./roll-facts";

export const deedName = (label: string, index: number): string => label || t("task.split.deed", { n: index + 1 });

export function coreDiceName({ coreName, coreEffects }: Pick<PoolFacts, "coreName" | "coreEffects">): string {
  if (!coreEffects) return coreName || t("task.unit.dice");
  const { name, by } = coreEffects;
  return by ? `${t("task.core")}, ${name} ${signed(by)}` : t("task.core");
}

/** A name that the GM has given is the same in every language, and stays as it was rolled. */
function statName({ key, name }: Adjustment): string {
  const isRenamed = statList.rows.some((row) => row.key === key && row.label);
  return (!isRenamed && statList.builtInLabel(key)) || name;
}

export function adjustmentName(adjustment: Adjustment, deed: Deed, { coreName }: PoolFacts): string {
  const { category, key, name, value } = adjustment;
  if (category === "stat") return statName(adjustment);
  const stat = deed.adjustments.find((each) => each.category === "stat");
  switch (key) {
    case "hurt":
      return stat ? t("task.hurt", { name: statName(stat) }) : name;
    case "dice":
      return t("task.otherDice");
    case "points":
      // Those of a macro or a command are the only points that it has.
      return t(coreName ? "task.otherPoints" : "task.unit.points");
    case "unnamed":
      return t("task.circumstance");
    case "plot":
      return t("task.plotPoints", { n: value / task.PLOT_POINT_DICE });
    case "carry":
      return t("task.carry");
    default:
      return name;
  }
}
