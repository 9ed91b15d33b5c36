/** A new world's first questions to its GM: which rule sets, their open points, sample characters, and a tour. */
import { createActor } from "../../platform/documents";
import { flag } from "../../platform/fields";
import { firstRunSettings, setting, settingMenu } from "../../platform/settings";
import { isGM, SYSTEM } from "../../platform/system";
import { t } from "../../platform/text";
import { inUse, ruleSetOf, ruleSets, ruleSetsInUse } from "../rule-set";
import { actorKindOf } from "../sheet/actor-sheet";
import { openForm } from "../ui/form";

const welcomed = setting("welcomed", () => flag());

/** The ready characters of the rule sets in use, but for those that the world already has. */
async function importSamples(): Promise<void> {
  for (const sample of (await game.packs.get(`${SYSTEM}.characters`)?.getDocuments()) ?? []) {
    if (!(sample instanceof Actor) || !actorKindOf(sample)?.linked || game.actors.getName(sample.name)) continue;
    if (ruleSetsInUse().some((ruleSet) => ruleSet === ruleSetOf(sample)))
      await createActor(game.actors.fromCompendium(sample));
  }
}

function welcome(): Promise<void> {
  const state = {
    use: Object.fromEntries(ruleSets.map(({ id }) => [id, !!inUse.get(id)?.get()])),
    answers: Object.fromEntries(firstRunSettings.map(({ key, get }) => [key, get()])),
    samples: !welcomed.get(),
    tour: "",
  };
  const chosen = () => ruleSets.filter(({ id }) => state.use[id]);
  return openForm({
    id: "welcome",
    ruleSet: "",
    title: t("welcome.title"),
    width: 480,
    template: "kit/welcome",
    verb: t("welcome.start"),
    state,
    view: () => ({
      ruleSets: ruleSets.map(({ id }) => ({
        id,
        used: state.use[id],
        questions: firstRunSettings
          .filter(({ ruleSet }) => ruleSet === id)
          .map(({ key, options }) => ({ key, options: options(), value: state.answers[key] })),
      })),
      tours: chosen().map(({ id }) => ({ value: id, label: t(`${id}.name`) })),
      refusal: !chosen().length && t("welcome.none"),
    }),
    async submit() {
      for (const [id, used] of inUse) await used.set(!!state.use[id]);
      for (const { key, set } of firstRunSettings) await set(state.answers[key]);
      if (state.samples) await importSamples();
      await welcomed.set(true);
      if (state.use[state.tour]) void game.tours.get(`${SYSTEM}.${state.tour}`)?.start();
    },
  });
}

settingMenu("welcome", () => void welcome());

export function registerWelcome(): void {
  Hooks.once("setup", async () => {
    for (const { id } of ruleSets) {
      const tour = await foundry.nue.tours.SidebarTour.fromJSON(`systems/${SYSTEM}/tours/${id}.json`);
      game.tours.register(SYSTEM, id, tour);
    }
  });
  Hooks.once("ready", () => void (isGM() && !welcomed.get() && welcome()));
}
