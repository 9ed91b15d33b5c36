/** The Difficulty and the named traits and circumstances, which the roll dialog and the GM's request both have. */
import { t } from "../../../foundry/text";
import { times } from "../../../rules/numbers";
import { difficultyField } from "../data/fields";
import { joinNamed, type Named, SIDES } from "../data/message/named";

const MOST_LINES = 8;

/** For `difficulty.hbs`. */
export function difficultyContext(chosen: number) {
  const { min, max } = difficultyField();
  return times(max - min + 1, (step) => ({ value: min + step, chosen: min + step === chosen }));
}

/** For `naming.hbs`. Each list ends in a blank line. What a request has `given` counts beside what is typed. */
export function namingContext(typed: Named, given?: Named) {
  const all = joinNamed(typed, given);
  return SIDES.map((side) => {
    const lines = typed[side].at(-1) === "" ? typed[side] : [...typed[side], ""];
    const isCircumstance = side === "favouring" || side === "opposing";
    return {
      side,
      title: t(`doubles.naming.${side}`),
      about: isCircumstance ? "doubles.about.circumstances" : "items.doublesTrait.about",
      lines: lines.slice(0, MOST_LINES).map((value, index) => ({ value, n: index + 1 })),
      alone: isCircumstance && all[side].length === 1,
    };
  });
}
