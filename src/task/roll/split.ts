/** T14: one throw of the Core Dice, shared out among several deeds. Difficulty Dice fall once that is confirmed. */
import type { Card } from "../../kit/card/card";
import type { Faces } from "../../kit/card/facts";
import { defineCard } from "../../kit/card/kind";
import { held, letGo, LOOSE, place, placement } from "../../kit/card/placing";
import { nameOf } from "../../kit/who";
import { type DataOf, flag, list, shape } from "../../platform/fields";
import { isGM } from "../../platform/system";
import { Refusal, t } from "../../platform/text";
import { task } from "../../rules";
import { highestFirst, times } from "../../rules/numbers";
import { chanceOf } from "../dialog/odds";
import { rungName } from "../terms";
import { diceFor, difficultyOf, lying, poolOf, rerollDice, thrown, totalled } from "./dice";
import { deed, type Played, roller, type Roller, type Thrown } from "./facts";
import { judged, meet } from "./meeting";
import { actions, behaviour, corrections, costs, passages, rulings } from "./shared";
import { coreStep, deedView, handView, rerollSteps, sideView, working } from "./view";

const schema = () => ({ ...roller(), deeds: list(shape(deed())), placement: placement(), confirmed: flag() });
type SplitFacts = Roller & DataOf<typeof schema>;

interface Result {
  core: number[];
  places: number[];
  complete: boolean;
  settled: boolean;
  /** `side` is the deed's dice as they are placed so far. */
  deeds: (Played & { side: Thrown })[];
}
type SplitCard = Card<SplitFacts, Result>;

function dice(facts: SplitFacts, faces: Faces): Record<string, number> {
  const perDeed = facts.deeds.map((each, at) => ({
    [`extra${at}`]: Math.max(0, poolOf(facts, each, `${at}`).extra),
    ...(facts.confirmed && !each.rival && diceFor(facts, faces, `rival${at}`, difficultyOf(facts, each, `${at}`))),
  }));
  return Object.assign({ pool: facts.core }, rerollDice(facts), ...perDeed);
}

function resolve(card: Card<SplitFacts>): Result {
  const { facts } = card;
  if (facts.request) throw new RangeError("A split roll answers nothing");
  const faces = (series: string) => card.faces(series);
  const core = lying(facts, faces, "pool");
  const places = core.map((_, die) => facts.placement[die] ?? LOOSE);
  const complete = !places.includes(LOOSE);
  const settled = complete && facts.confirmed;
  const pools = facts.deeds.map((each, at) => ({ ...poolOf(facts, each, `${at}`), faces: faces(`extra${at}`) }));
  const placed = places.map((at) => (at === LOOSE ? null : at));
  const sides = task.split(core, placed, pools);
  const deeds = facts.deeds.map((each, index) => {
    const at = String(index);
    const side = totalled({ faces: [], ...sides[index], kind: pools[index]?.kind });
    const rival = settled && !each.rival && thrown(facts, faces, `rival${at}`, difficultyOf(facts, each, at));
    const rolled = rival ? meet(side, rival, facts.rules.ties) : undefined;
    return { ...judged(facts, each, at, settled ? side : undefined, rolled), side };
  });
  return { core, places, complete, settled, deeds };
}

function view(card: SplitCard) {
  const { facts, editable } = card;
  const { core, places, complete, settled, deeds } = card.result;
  const notes = settled ? [] : places.map((at) => facts.deeds[at]?.label);
  return {
    tags: [t("task.split.name")],
    working: [
      coreStep(facts),
      ...facts.deeds.flatMap((each) =>
        working(facts, each).map((step) => ({
          ...step,
          label: `${each.label}: ${step.label}`,
        })),
      ),
      ...rerollSteps(card),
    ],
    ...handView(card, core, notes),
    name: nameOf(facts.actor) || card.message.author?.name,
    placing: editable && !settled,
    complete,
    settled,
    mayChange: settled && isGM(),
    deeds: deeds.map((played) => {
      const { deed, at, side } = played;
      const difficulty = difficultyOf(facts, deed, at);
      return {
        own: sideView(side, deed.label),
        against: deed.rival ? nameOf(deed.rival) : rungName(difficulty.level),
        odds: !settled && !deed.rival && chanceOf(side, difficulty, facts.rules),
        outcome: deedView(card, played),
      };
    }),
  };
}

export const splitCard = defineCard<ReturnType<typeof schema>, Result>(schema, {
  ...behaviour(),
  type: "taskSplit",
  template: "task/split",
  byHand: ["pool", ...times(task.MOST_DEEDS, (at) => `extra${at}`)],
  dice,
  resolve,
  view,
  effects: costs,
  corrections,
  rulings,
  passages,
  unsettled: ({ result }) => !result.settled,
  actions: {
    ...actions,
    place(card, { key }) {
      if (!held(card).length) throw new Refusal("task.split.pick");
      return card.save({ placement: place(card, card.result.places, Number(key), false) });
    },
    deal(card) {
      const { core, deeds } = card.result;
      const ranked = highestFirst(core);
      letGo(card);
      return card.save({ placement: core.map((_, die) => ranked.indexOf(die) % deeds.length) });
    },
    confirm(card) {
      letGo(card);
      return card.save({ confirmed: true });
    },
    change: (card) => card.save({ confirmed: false }),
  },
});
