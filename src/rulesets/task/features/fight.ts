/** What Task gives the tracker, the foes panel and the Defend button. */
import { postCard } from "../../../core/chat/post";
import type { BaseCardModel } from "../../../core/data/card";
import type { FightRules } from "../../../core/rule-sets";
import { t } from "../../../foundry/text";
import { TaskCharacterModel } from "../data/actor/character";
import { TaskRollModel, termsFor } from "../data/message/roll";
import { termsOf } from "../data/message/terms";
import { usualDefence, weaponsOf } from "./arms";
import { defaultState } from "./deed-drafts";
import { rehearsal } from "./rehearsal";
import { rollerFor, victimFor } from "./roll-planning";
import { postRoll } from "./roll-posting";
import { trackerEntry } from "./turn-order";

async function defend(actor: Actor, attack: BaseCardModel, { byItself }: { byItself: boolean }): Promise<unknown> {
  const character = TaskCharacterModel.of(actor);
  const terms = termsFor(actor.uuid, attack);
  if (!character || !terms || terms.attack === "none") return undefined;
  const occasion = { character, terms, retry: undefined };
  const options = { actor, answering: attack, byItself };
  const label = attack.isVisible ? attack.label : "";
  const state = { ...defaultState(), label, picks: usualDefence(character, terms.attack) };
  if (attack.canBeDefendedBy(actor)) return postRoll(state, occasion, options);

  const victim = { ...rollerFor(state, occasion), ...victimFor(state, occasion) };
  return postCard(TaskRollModel, { ...victim, ...termsOf(terms), label, undefended: true }, options);
}

function foeStats(actor: Actor) {
  const core = TaskCharacterModel.of(actor)?.counter("core");
  return core ? [{ label: t("task.core"), value: `${core.value}/${core.max}` }] : [];
}

export const fight: FightRules = {
  trackerEntry,
  weaponsOf: (actor) => weaponsOf(actor).map(({ id, name }) => ({ value: id, label: name })),
  foeStats,
  defend,
  rehearsal,
};
