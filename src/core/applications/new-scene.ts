import { t } from "../../foundry/text";
import { knownActors } from "../actors";
import { BaseActorModel } from "../data/actor";
import { restUpdate } from "../ledger/updates";
import { askForRest } from "./rest-dialog";

const sceneUses = (actor: Actor) => BaseActorModel.of(actor)?.usesRenewedBy("scene") ?? {};

export const withUsesByScene = (): Actor[] => knownActors((actor) => Object.keys(sceneUses(actor)).length > 0);

/** Gives back the uses of Items whose own rule counts them by the scene. */
export const askForNewScene = (): Promise<void> =>
  askForRest({
    id: "new-scene",
    ruleSet: undefined,
    title: t("scene.new"),
    intro: t("scene.intro"),
    verb: t("scene.new"),
    actors: withUsesByScene,
    restOne(actor) {
      const system = BaseActorModel.of(actor);
      return system?.save(restUpdate(system, sceneUses(actor)));
    },
    done: t("scene.done"),
  });
