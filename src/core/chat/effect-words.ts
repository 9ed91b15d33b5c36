/** An effect in words, for its card and for the recap. */
import { t } from "../../foundry/text";
import { nameOf } from "../actor-ref";
import type { EffectLine } from "../ledger/effect-lines";

export const effectInWords = ({ on, label }: Pick<EffectLine, "on" | "label">): string =>
  t("effect.line", { name: nameOf(on), label });

/** What stands on the actor, if anything does. That is what was applied, whatever the card says now. */
export function appliedInWords(line: EffectLine): string | undefined {
  const { state, cost, on, receipt } = line;
  if (state === "open" || state === "gone") return undefined;
  if (state === "settled") return t("effect.settled", { words: effectInWords(line) });
  if (state === "applied") return t(cost ? "effect.paid" : "effect.applied", { words: effectInWords(line) });
  return t("effect.stale", { words: effectInWords({ on, label: receipt?.label || line.label }) });
}
