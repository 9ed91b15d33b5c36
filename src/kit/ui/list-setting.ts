import { flag, list, shape, text } from "../../platform/fields";
import { setting, settingMenu } from "../../platform/settings";
import { t } from "../../platform/text";
import { name } from "../card/facts";
import { openForm } from "./form";

interface ListSpec {
  key: string;
  ruleSet: string;
  /** Where the default entries' labels are, and the groups'. */
  labels: string;
  /** The default entries' keys, by group. A list without groups has the one group "". */
  defaults: Record<string, readonly string[]>;
}

export interface ListEntry {
  key: string;
  label: string;
  group: string;
}

/**
 * A list that the GM can edit. Characters keep their ratings under its keys, which never change: renaming an entry
 * changes a label, and removing one only switches it off.
 */
export function listSetting({ key, ruleSet, labels, defaults }: ListSpec) {
  const stored = setting(key, () => list(shape({ key: text(), label: name(), group: text(), on: flag(true) })));
  const builtIn = Object.entries(defaults).flatMap(([group, keys]) =>
    keys.map((each) => ({ key: each, label: "", group, on: true })),
  );
  const rows = () => (stored.get().length ? stored.get() : builtIn);
  const standard = (entry: string) => (builtIn.some((row) => row.key === entry) ? t(`${labels}.${entry}`) : "");
  const labelled = (row: ListEntry): ListEntry => ({ ...row, label: row.label || standard(row.key) });
  const groups = Object.keys(defaults);

  settingMenu(key, () => {
    const state = { rows: structuredClone(rows()) };
    const isNamed = (row: ListEntry) => !!labelled(row).label;
    void openForm({
      id: key,
      ruleSet,
      title: t(`setting.${key}.name`),
      width: 420,
      template: "kit/list-setting",
      verb: t("save"),
      state,
      view: () => ({
        rows: state.rows.map((row) => ({ ...row, standard: standard(row.key) })),
        groups: groups.length > 1 && groups.map((value) => ({ value, label: t(`${labels}.${value}`) })),
        refusal: !state.rows.some((row) => row.on && isNamed(row)) && t("list.empty"),
      }),
      actions: {
        add: () => state.rows.push({ key: foundry.utils.randomID(), label: "", group: groups[0] ?? "", on: true }),
      },
      submit: () => stored.set(state.rows.filter(isNamed)),
    });
  });

  return {
    /** The entries that are switched on. */
    entries: (): ListEntry[] =>
      rows()
        .filter(({ on }) => on)
        .map(labelled),
    /** Also of an entry that is switched off. */
    labelOf: (entry: string): string =>
      rows()
        .map(labelled)
        .find((row) => row.key === entry)?.label ?? entry,
  };
}
