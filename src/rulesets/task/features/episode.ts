import { knownActors } from "../../../core/actors";
import { askForRest, type Rest } from "../../../core/applications/rest-dialog";
import { isCharacterOf } from "../../../core/data/actor";
import type { Amounts } from "../../../core/ledger/receipt";
import { restUpdate } from "../../../core/ledger/updates";
import { t } from "../../../foundry/text";
import { task } from "../../../rules";
import { hurtCounter } from "../config";
import { TaskCharacterModel } from "../data/actor/character";

/** Of several damaged Stats, the worst hit heals. A mortal blow still waits for the GM's word. */
async function renew(actor: Actor): Promise<void> {
  const character = TaskCharacterModel.of(actor);
  if (!character) return;
  const values: Amounts = {
    ...character.usesRenewedBy("episode"),
    core: character.coreDice,
    chips: task.POWER_CHIPS,
    plot: character.counter("plot").value + 1,
  };
  const [worst] = character.scores.sort((a, b) => b.hurt - a.hurt);
  if (worst?.hurt) values[hurtCounter(worst.key)] = worst.hurt - 1;
  const knockouts = character.marks("down").filter(({ tag }) => tag === "knockout");
  const keys = knockouts.map(({ key }) => key);
  await character.save(restUpdate(character, values, keys));
}

/** Gives every living character what a new episode restores (T18). */
export const newEpisode = (): Rest => ({
  id: "task-episode",
  ruleSet: "task",
  title: t("task.gm.episode"),
  intro: t("task.episode.intro"),
  verb: t("task.episode.start"),
  actors: () => knownActors(isCharacterOf("task")).filter((actor) => !TaskCharacterModel.of(actor)?.dead),
  restOne: renew,
  done: t("task.episode.done"),
});

export const askForNewEpisode = (): Promise<void> => askForRest(newEpisode());
