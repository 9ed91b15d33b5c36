import { formGroup, h } from "../core/dom";
import type { Data } from "../core/state";
import { DialogV2 } from "./dialog";

/** The Table has no files to browse, so this asks for a path. */
export class FilePicker {
  static implementation = FilePicker;

  constructor(readonly options: { current?: string; callback?(path: string, picker: FilePicker): unknown } = {}) {}

  async browse(): Promise<this> {
    void this.#ask();
    return this;
  }

  render(): Promise<this> {
    return this.browse();
  }

  async #ask(): Promise<void> {
    const content = formGroup(
      "Path",
      h("input", { type: "text", name: "path", value: this.options.current, autofocus: true }),
    ).outerHTML;
    const answer = (await DialogV2.input({
      window: { title: "Choose a file" },
      content,
      ok: { label: "Select File" },
    })) as Data | null;
    if (answer) await this.options.callback?.(String(answer.path), this);
  }
}
