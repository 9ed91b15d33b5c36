/** The two ways to shed Stress without a roll: a Distinction's Comedy (A19), and anyone's Edge (A18). */
import { name } from "../kit/card/facts";
import { defineCard } from "../kit/card/kind";
import { type Effect, unaffordable } from "../kit/ledger/effects";
import { systemOf } from "../kit/ledger/ledger";
import { ask } from "../kit/ui/ask";
import { cast, nameOf, optionFor, who, whoIs } from "../kit/who";
import { maybe, oneOf } from "../platform/fields";
import { Refusal, t } from "../platform/text";
import { ActionCharacter, DISTINCTIONS, isCharacter } from "./character";

const schema = () => ({ comedy: maybe({ slot: oneOf(DISTINCTIONS), name: name() }), calms: maybe(who()) });

export const momentCard = defineCard(schema, {
  type: "actionMoment",
  ruleSet: "action",
  template: "kit/note",
  resolve: ({ facts: { comedy, calms } }) =>
    comedy ? t("action.moment.comedy", { name: comedy.name }) : t("action.moment.calm", { name: nameOf(calms) }),
  summary: ({ result }) => result,
  view: ({ result }) => ({ text: result }),
  effects({ facts: { actor, comedy, calms } }): Effect[] {
    const label = t("action.effect.relief");
    if (!actor) return [];
    if (comedy)
      return [{ key: "comedy", on: actor, label, changes: { [`${comedy.slot}Comedy`]: 1, stress: -1 }, cost: true }];
    return [
      { key: "edge", on: actor, label: t("action.effect.edgeSpent"), changes: { edge: -1 }, cost: true },
      { key: "relief", on: calms ?? actor, label, changes: { stress: -1 }, auto: true },
    ];
  },
});

export function whyNoComedy(character: ActionCharacter, slot: string): string | undefined {
  if (character.counter(`${slot}Comedy`).value) return t("action.why.used");
  return character.counter("stress").value ? undefined : t("action.why.noStress", { name: character.parent.name });
}

export function invokeComedy(character: ActionCharacter, key: string | undefined) {
  const slot = DISTINCTIONS.find((each) => each === key);
  if (!slot || whyNoComedy(character, slot)) return undefined;
  const comedy = { slot, name: character.distinctions[slot] };
  return momentCard.post({ label: t("action.comedy"), comedy }, { actor: character.parent });
}

/** Asks who spends the Edge, and on whose Stress. */
export function calm(given: { payer?: string; target?: string }) {
  const everyone = cast(isCharacter);
  const payers = everyone.filter((actor) => actor.isOwner && systemOf(ActionCharacter, actor)?.affords({ edge: -1 }));
  if (!payers.length) throw new Refusal("action.why.noEdge");
  return ask({
    id: "calm",
    ruleSet: "action",
    title: t("action.calm"),
    verb: t("action.spend"),
    questions: [
      {
        name: "payer",
        label: t("action.moment.payer"),
        value: given.payer ?? payers[0]?.uuid ?? "",
        options: payers.map(optionFor),
      },
      { name: "target", label: t("action.moment.target"), value: given.target ?? "", options: everyone.map(optionFor) },
    ],
    submit(answers) {
      const [payer, target] = [answers.payer, answers.target].map((uuid) => systemOf(ActionCharacter, String(uuid)));
      if (!payer || !target) throw new Refusal("why.gone", { name: t("someone") });
      if (!target.affords({ stress: -1 }))
        throw new Refusal("action.why.noStress", { name: nameOf(whoIs(target.parent)) });
      const text = unaffordable(whoIs(payer.parent), { edge: -1 });
      if (text) throw new Refusal("say", { text });
      return momentCard.post(
        { label: t("action.calm"), calms: whoIs(target.parent) },
        { actor: payer.parent, mode: payer === target ? undefined : "public" },
      );
    },
  });
}
