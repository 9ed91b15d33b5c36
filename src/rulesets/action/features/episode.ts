import { knownActors } from "../../../core/actors";
import { askForRest, type Rest } from "../../../core/applications/rest-dialog";
import { isCharacterOf } from "../../../core/data/actor";
import type { Amounts } from "../../../core/ledger/receipt";
import { restUpdate } from "../../../core/ledger/updates";
import { t } from "../../../foundry/text";
import { DISTINCTION_USES, STRESSED } from "../config";
import { ActionCharacterModel } from "../data/actor/character";
import { keepRowsUpdate } from "./harm";

async function renew(actor: Actor, clear: { stress: boolean; stressed: boolean }): Promise<void> {
  const character = ActionCharacterModel.of(actor);
  if (!character) return;
  const emptied: Amounts = Object.fromEntries(DISTINCTION_USES.map((use) => [use, 0]));
  if (clear.stress) emptied.stress = 0;
  const healed = character.marks("harm").filter(({ tag }) => clear.stressed && tag === STRESSED.tag);
  const keys = healed.map(({ key }) => key);
  await character.save(
    keepRowsUpdate(character, keys),
    restUpdate(character, { ...emptied, ...character.usesRenewedBy("episode") }, keys),
  );
}

/** Gives every character their Distinctions and their Items' uses back, and offers to clear what Stress has left (A18, A19). */
export const newEpisode = (): Rest => ({
  id: "action-episode",
  ruleSet: "action",
  title: t("action.gm.episode"),
  intro: t("action.episode.intro"),
  verb: t("action.episode.start"),
  fields: [
    { name: "stress", label: t("action.episode.stress"), value: true },
    { name: "stressed", label: t("action.episode.stressed"), value: true },
  ],
  actors: () => knownActors(isCharacterOf("action")),
  restOne: (actor, { stress, stressed }) => renew(actor, { stress: !!stress, stressed: !!stressed }),
  done: t("action.episode.done"),
});

export const askForNewEpisode = (): Promise<void> => askForRest(newEpisode());
