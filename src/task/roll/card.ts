import { defineCard } from "../../kit/card/kind";
import type { Effect } from "../../kit/ledger/effects";
import { systemOf } from "../../kit/ledger/ledger";
import { nameOf } from "../../kit/who";
import { t } from "../../platform/text";
import { LIMITS } from "../../rules";
import { Character } from "../character";
import { termTags } from "../terms";
import { blowOf, damageEffect, severity, soak } from "./damage";
import { dice, isAutomatic, resolve, type Result, type RollCard, schema } from "./result";
import { actions, behaviour, corrections, costs, passages, rulings } from "./shared";
import { coreStep, deedView, handView, rerollSteps, sideView, summary, working } from "./view";

/** T11: the Skill that a critical improves, and whether it has left the sheet since. */
function earned({ facts, result, actor }: RollCard) {
  const skill = result.deeds[0].own?.critical && facts.adjustments.find(({ category }) => category === "skill");
  const character = systemOf(Character, actor);
  return skill && { ...skill, gone: !!character && !character.parent.items.has(skill.key) };
}

function effects(card: RollCard): Effect[] {
  const { actor: on, chip } = card.facts;
  const skill = earned(card);
  const all = costs(card);
  if (on && chip) all.push({ key: "chip", on, label: t("task.effect.chip"), changes: { chips: -1 }, cost: true });
  if (on && skill && !skill.gone) {
    const label = t("task.effect.skill", { name: skill.name });
    all.push({ key: "skill", on, label, changes: { [`skill_${skill.key}`]: 1 } });
  }
  return [...all, ...damageEffect(card)];
}

function view(card: RollCard) {
  const { facts, veiled } = card;
  const [played] = card.result.deeds;
  const { own } = played;
  const blow = veiled ? undefined : blowOf(card);
  const skill = earned(card);
  return {
    tags: [
      ...termTags(facts),
      facts.attempt > 1 && t("task.attempt", { n: facts.attempt }),
      skill?.gone && t("why.gone", { name: skill.name }),
    ],
    working: own && [coreStep(facts), ...working(facts, facts), ...rerollSteps(card)],
    power: facts.adjustments.find(({ category }) => category === "power")?.name,
    own: own && { ...sideView(own, nameOf(facts.actor) || t("task.total")), ...handView(card, own.faces) },
    outcome: deedView(card, played),
    blow: blow && { dice: blow.dice, severity: severity(blow), maySoak: card.editable && facts.hero },
  };
}

export const rollCard = defineCard<ReturnType<typeof schema>, Result>(schema, {
  ...behaviour(),
  type: "taskRoll",
  template: "task/card",
  byHand: ["pool", "poolAgain"],
  secret: ["rival", "rivalAgain"],
  dice,
  resolve,
  summary(card) {
    const [n, label] = [card.facts.attempt, summary(card)];
    return n > 1 ? t("effect.line", { name: t("task.attempt", { n }), label }) : label;
  },
  view,
  effects,
  contested: ({ kind }) => kind === "contest",
  actions: { ...actions, soak },
  corrections: (card) => (isAutomatic(card.facts) ? [] : corrections(card)),
  rulings(card) {
    const blow = blowOf(card, false);
    const damage = { name: "damage", label: t("task.amend.damage"), value: blow?.dice ?? 0, min: 0, max: LIMITS.dice };
    return blow ? [...rulings(card), damage] : rulings(card);
  },
  passages: (card) =>
    isAutomatic(card.facts) ? [{ slot: "success", label: t("task.story"), teller: card.facts.actor }] : passages(card),
});
