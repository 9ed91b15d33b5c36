import { defineCard } from "../../kit/card/kind";
import { D6Roll } from "../../platform/dice";
import { t } from "../../platform/text";
import { LIMITS } from "../../rules";
import { GRADES } from "../../rules/action/grade";
import { MOST_PERIL, perilOptions } from "../character";
import { attributeOptions } from "../settings";
import { choices } from "./choices";
import { effects } from "./effects";
import { dice, schema } from "./facts";
import { resolve, type RollCard } from "./result";
import { recount, summary, view } from "./view";

export class ActionRoll extends D6Roll {}

function corrections({ facts }: RollCard) {
  const peril = {
    name: "peril",
    label: t("action.peril.name"),
    value: facts.peril,
    options: perilOptions(),
    min: 0,
    max: MOST_PERIL,
  };
  const more = { name: "dice", label: t("action.forgotten"), value: 0, min: -LIMITS.dice, max: LIMITS.dice };
  return facts.attempt === "rolled" ? [more, peril] : [peril];
}

const rulings = ({ facts, result }: RollCard) => [
  ...result.outcomes.flatMap(({ index, name, kind, earned, shifted }) => [
    {
      name: `grade${index}`,
      label: name,
      value: earned ?? t("none"),
      options: GRADES.map((value) => ({ value, label: t(`action.${kind}.${value}`) })),
    },
    { name: `effect${index}`, label: t("action.effectFor", { name }), value: shifted, min: 0, max: MOST_PERIL },
  ]),
  { name: "resist", label: t("action.resistWith"), value: facts.attribute, options: attributeOptions() },
];

export const rollCard = defineCard(schema, {
  type: "actionRoll",
  ruleSet: "action",
  template: "action/card",
  Roll: ActionRoll,
  byHand: ["pool", "fillIns"],
  dice,
  resolve,
  summary,
  recount,
  view,
  actions: choices,
  effects,
  corrections,
  rulings,
  involves: ({ help, outcomes }) => [help?.from, ...outcomes.map(({ clock }) => clock)].flatMap((each) => each ?? []),
  unsettled: ({ result }) => !result.settled,
  passages: ({ result }) =>
    result.outcomes.flatMap(({ index, name, grade }) =>
      result.settled && grade ? { slot: `${index}`, label: name } : [],
    ),
});
