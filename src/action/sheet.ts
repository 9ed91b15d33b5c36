import { type ActorKind, boxes } from "../kit/sheet/actor-sheet";
import { itemList } from "../kit/sheet/item";
import { ask } from "../kit/ui/ask";
import { isGM } from "../platform/system";
import { Refusal, t } from "../platform/text";
import { action } from "../rules";
import { times } from "../rules/numbers";
import { ActionCharacter, DISTINCTIONS, MOST_DOTS, MOST_PERIL, MOST_STRESS, perilOptions, STRESSED } from "./character";
import { calm, invokeComedy, whyNoComedy } from "./moment";
import { openDialog } from "./roll/dialog";
import { attributeOf, attributeOptions } from "./settings";

export const ITEM_TYPES = ["actionAbility", "actionAptitude", "actionKnowledge", "actionGear"];

function harmRows({ harms }: ActionCharacter) {
  const inRow = (level: number) =>
    harms
      .filter(({ slot }) => slot === level)
      .map((harm) => ({ ...harm, under: attributeOf(harm.attribute) && t(`action.list.${harm.attribute}`) }));
  const rows = action.HARM_SLOTS.map((room, index) => {
    const filled = inRow(index + 1);
    return { level: index + 1, slots: times(room, (slot) => filled[slot] ?? {}) };
  });
  return [{ level: 4, slots: inRow(4) }, ...rows.reverse()].filter(({ slots }) => slots.length);
}

function view(character: ActionCharacter, editing: boolean) {
  const { ratings, actions, parent } = character;
  const stored = (key: string) => Number(foundry.utils.getProperty(parent._source, `system.dots.${key}`) ?? 0);
  return {
    attributes: attributeOptions().map(({ value, label }) => ({
      label,
      rating: ratings[value],
      actions: actions
        .filter(({ group }) => group === value)
        .map((each) => ({ ...each, boxes: boxes(editing ? stored(each.key) : each.dots, MOST_DOTS) })),
    })),
    stress: boxes(character.counter("stress").value, MOST_STRESS),
    edge: character.counter("edge"),
    whyNoCalm: !character.counter("edge").value && t("action.why.noEdge"),
    perils: perilOptions(),
    harm: harmRows(character),
    dying: character.harms.some(({ slot }) => slot === 4),
    gm: isGM(),
    distinctions: DISTINCTIONS.map((slot, index) => ({
      slot,
      n: index + 1,
      name: character.distinctions[slot],
      comedy: character.counter(`${slot}Comedy`).value,
      drama: character.counter(`${slot}Drama`).value,
      whyNoComedy: whyNoComedy(character, slot),
    })),
    anyDistinction: DISTINCTIONS.some((slot) => character.distinctions[slot]),
    closed: character.marks("closed"),
    lists: ITEM_TYPES.map((type) => itemList(parent, type)),
  };
}

const addHarm = (character: ActionCharacter) =>
  ask({
    id: `harm-${character.parent.uuid}`,
    ruleSet: "action",
    title: t("action.addHarm"),
    questions: [
      { name: "name", label: t("action.harm"), value: "", required: true },
      { name: "level", label: t("action.level"), value: 1, min: 1, max: MOST_PERIL },
      { name: "attribute", label: t("action.attribute"), value: "body", options: attributeOptions() },
    ],
    submit({ name, level, attribute }) {
      return character.save(
        character.marking({ kind: "harm", name: `${name}`, tag: `${attribute}`, value: Number(level) }),
      );
    },
  });

/** A13: down one row. The others stay in theirs, so the row below must have room. */
function treat(character: ActionCharacter, { key = "" }: DOMStringMap) {
  const { harms } = character;
  const level = (harms.find((harm) => harm.key === key)?.slot ?? 0) - 1;
  if (harms.filter(({ slot }) => slot === level).length === action.HARM_SLOTS[level - 1]) {
    throw new Refusal("action.why.rowFull", { n: level });
  }
  const treated = level > 0 ? { [`receipts.${key}.mark.value`]: level } : character.clearing(key);
  return character.save(character.keepingRows([key]), treated);
}

export const characterKind: ActorKind<ActionCharacter> = {
  Model: ActionCharacter,
  template: "action/sheet",
  size: { width: 700, height: 680 },
  bars: ["stress", "edge"],
  linked: true,
  view,
  roll: ({ parent }, key, event) => openDialog({ actor: parent, action: key, event }),
  actions: {
    addHarm,
    treat,
    stressed: (character) => character.overwhelmed && character.save(character.marking(STRESSED)),
    die: (character, { value }) => character.save({ dead: !!value }),
    comedy: (character, { key }) => invokeComedy(character, key),
    drama: ({ parent }, { key }) => openDialog({ actor: parent, drama: key }),
    calm: ({ parent }) => calm({ payer: parent.uuid, target: parent.uuid }),
  },
};
