import { DialogV2 } from "../apps/dialog";
import { formGroup, h } from "../core/dom";
import { game, type Data } from "../core/state";
import type { Roll } from "../dice/roll";

/** Asks for the faces of a roll's dice, if the user throws their own. A blank is rolled as usual. */
export async function askForFaces(roll: Roll): Promise<void> {
  if (!game.settings.get("core", "manualDice")) return;
  const terms = roll.dice.filter((term) => !term._evaluated);
  const dice = terms.flatMap((term) => Array.from({ length: term.number - term.results.length }, () => term));
  if (!dice.length) return;

  const fields = dice.map(({ faces }, index) =>
    formGroup(`Die ${index + 1} (d${faces})`, h("input", { type: "number", name: `die${index}`, min: 1, max: faces })),
  );
  const config = {
    classes: ["roll-resolver"],
    window: { title: "Enter your dice" },
    content: h("div", {}, ...fields),
    ok: { label: "Submit Rolls" },
  };
  const answer = ((await DialogV2.input(config)) ?? {}) as Data;
  dice.forEach((term, index) => {
    const typed = Number(answer[`die${index}`]);
    term.results.push({
      result: Number.isInteger(typed) && typed >= 1 && typed <= term.faces ? typed : term.randomFace(),
      active: true,
    });
  });
}
