import { actorAt } from "../../foundry/documents";
import { Refusal } from "../../foundry/errors";
import { notify, t } from "../../foundry/text";
import { actorOption } from "../actor-ref";
import { targetableActors } from "../actors";
import { ask } from "../applications/question-dialog";
import { ruleSetOf } from "../rule-sets";
import { give, whyCannotCarry } from "./moves";

/** A gift that has to wait needs a world actor at each end, since a token may be on a scene that no one looks at. */
function receiversOf(item: Item, giver: Actor): Actor[] {
  const isInReach = (actor: Actor) => actor.isOwner || (!actor.isToken && !giver.isToken);
  const others = targetableActors((actor) => actor !== giver && !whyCannotCarry(item, actor) && isInReach(actor));
  return others.sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner));
}

export async function askToGive(item: Item): Promise<void> {
  const giver = item.actor;
  const options = giver ? receiversOf(item, giver).map(actorOption) : [];
  if (!giver || !options[0]) throw new Refusal("give.nobody");
  await ask({
    id: `give-${item.uuid}`,
    ruleSet: ruleSetOf(giver)?.id,
    title: t("give.verb"),
    verb: t("give.verb"),
    fields: [{ name: "to", label: t("give.who", { item: item.name }), value: options[0].value, options }],
    async submit({ to }, id) {
      const receiver = actorAt(String(to));
      if (!receiver) throw new Refusal("why.gone", { name: t("someone") });
      await give(item, receiver, id);
      notify(t(receiver.isOwner ? "give.done" : "give.waits", { item: item.name, name: actorOption(receiver).label }));
    },
  });
}
