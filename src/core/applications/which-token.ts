import { actorAt } from "../../foundry/documents";
import { Refusal } from "../../foundry/errors";
import { t } from "../../foundry/text";
import { actorOption, tokensOf } from "../actor-ref";
import { isStanding } from "../actors";
import { BaseActorModel } from "../data/actor";
import { ask } from "./question-dialog";

/** An extra in the directory only stands for its tokens: what it did would count for them all. */
export async function askWhichToken(extra: Actor, then: (actor: Actor) => Promise<void>): Promise<void> {
  const actors = tokensOf(extra)
    .map(({ actor }) => actor)
    .filter((actor) => !!actor);
  const first = actors.find(isStanding) ?? actors[0];
  if (first && actors.length === 1) return then(first);
  await ask({
    id: `which-token-${extra.id}`,
    ruleSet: BaseActorModel.of(extra)?.metadata.ruleSet,
    title: extra.name,
    verb: t("foes.goOn"),
    fields: [{ name: "uuid", label: t("foes.whichToken"), value: first?.uuid ?? "", options: actors.map(actorOption) }],
    submit({ uuid }) {
      const actor = actorAt(String(uuid));
      if (!actor) throw new Refusal("why.gone", { name: extra.name });
      return then(actor);
    },
  });
}
