import { actorAt } from "../../platform/documents";
import { t } from "../../platform/text";
import { everyone, Ledger } from "../ledger/ledger";
import { ruleSetNamed, ruleSetOf, ruleSetsInUse } from "../rule-set";
import { actorKindOf, openSheet } from "../sheet/actor-sheet";
import { Panel } from "../ui/panel";
import { party } from "../who";

function view() {
  const listed = everyone(Ledger).filter((system) => system.glance().length);
  const players = party((actor) => !!actorKindOf(actor)?.roll);
  return {
    ruleSets: ruleSetsInUse().map((ruleSet) => ({
      id: ruleSet.id,
      buttons: Object.keys(ruleSet.gm),
      rows: listed
        .filter(
          ({ parent }) => ruleSetOf(parent) === ruleSet && (players.includes(parent) || !actorKindOf(parent)?.roll),
        )
        .map((system) => {
          const { uuid, name } = system.parent;
          return { uuid, name, glance: system.glance(), rolls: !!actorKindOf(system.parent)?.roll };
        }),
    })),
  };
}

/** The GM's window: the party at a glance, with requests, rests and new episodes a click away. */
export const openOverview = () =>
  Panel.open({
    id: "overview",
    title: t("overview.title"),
    width: 680,
    template: "kit/overview",
    view,
    actions: {
      open: ({ key }) => openSheet(actorAt(key)),
      request: ({ set, key }) => ruleSetNamed(set)?.request([actorAt(key) ?? []].flat()),
      gm: ({ set, key = "" }) => ruleSetNamed(set)?.gm[key]?.(),
    },
  });
