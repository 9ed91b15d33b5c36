/** The GM's buttons in the overview. */
import { systemOf } from "../kit/ledger/ledger";
import { openSheet } from "../kit/sheet/actor-sheet";
import { ask } from "../kit/ui/ask";
import { cast } from "../kit/who";
import { createActor } from "../platform/documents";
import { say, t } from "../platform/text";
import { LIMITS, task } from "../rules";
import { Character, isCharacter } from "./character";

/** T18. Of several damaged Stats, the worst hit heals. A mortal blow still waits for the GM's word. */
async function renew(actor: Actor): Promise<void> {
  const character = systemOf(Character, actor);
  if (!character || character.dead) return;
  const [worst] = character.scores.sort((a, b) => b.hurt - a.hurt);
  const values = {
    core: character.coreDice,
    chips: task.POWER_CHIPS,
    plot: character.counter("plot").value + 1,
    ...(worst?.hurt && { [`hurt_${worst.key}`]: worst.hurt - 1 }),
  };
  const knockouts = character.marks("down").flatMap(({ key, tag }) => (tag === "knockout" ? key : []));
  return character.save(character.renewing(values, knockouts));
}

const episode = () =>
  ask({
    id: "task-episode",
    ruleSet: "task",
    title: t("task.gm.episode"),
    intro: t("task.episode.intro"),
    verb: t("task.episode.start"),
    async submit() {
      await Promise.all(cast(isCharacter).map(renew));
      say(t("task.episode.done"));
    },
  });

const extra = () =>
  ask({
    id: "task-extra",
    ruleSet: "task",
    title: t("task.gm.extra"),
    questions: [
      { name: "name", label: t("sheet.name"), value: "" },
      { name: "coreDice", label: t("task.core"), value: 3, min: 0, max: LIMITS.dice },
    ],
    async submit({ name, coreDice }) {
      openSheet(await createActor({ type: "taskExtra", name: name || t("task.extra"), system: { coreDice } }));
    },
  });

export const gm = { extra, episode };
