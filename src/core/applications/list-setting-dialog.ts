import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import type { ListRow, ListSetting } from "../data/list-setting";
import type { RuleSetId } from "../names";
import type { AppOptions, Parts } from "./application";
import { FormDialog } from "./form-dialog";

/** The GM's editor for a list such as the Actions or the Stats. */
export class ListSettingDialog extends FormDialog<{ rows: ListRow[] }> {
  static override DEFAULT_OPTIONS: AppOptions = { position: { width: 420 }, actions: { addRow: this.#addRow } };

  static override PARTS: Parts = { body: { template: templatePath("core/applications/list-setting") }, ...super.PARTS };

  override readonly ruleSet: RuleSetId;

  constructor(readonly list: ListSetting) {
    super({ id: `tercet-${list.config.key}`, window: { title: t(`setting.${list.config.key}.name`) } });
    this.ruleSet = list.config.ruleSet;
  }

  get #namedRows(): ListRow[] {
    return this.formState.rows.filter((row) => this.list.labelOfRow(row));
  }

  protected override _initialState() {
    return { rows: structuredClone(this.list.rows) };
  }

  protected override _prepareFormContext(): object {
    return {
      rows: this.formState.rows.map((row) => ({ ...row, builtIn: this.list.builtInLabel(row.key) })),
      groups: this.list.config.groupOptions?.(),
    };
  }

  protected override _whyCannotSubmit(): string | undefined {
    return this.#namedRows.some(({ on }) => on) ? undefined : t("list.empty");
  }

  protected override _commit(): Promise<unknown> {
    return this.list.save(this.#namedRows);
  }

  static #addRow(this: ListSettingDialog): void {
    const [group = ""] = Object.keys(this.list.config.defaults);
    this.formState.rows.push({ key: foundry.utils.randomID(), label: "", group, on: true });
  }
}
