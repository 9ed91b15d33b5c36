import type { Card } from "../../kit/card/card";
import { rivals } from "../../kit/who";
import { Refusal, t } from "../../platform/text";
import { task } from "../../rules";
import { Hero, isCharacter } from "../character";
import { difficultyOf, poolOf } from "../roll/dice";
import type { Deed } from "../roll/facts";
import { challengeTo } from "../roll/meeting";
import { isAutomatic } from "../roll/result";
import { coreStep, working } from "../roll/view";
import { KINDS, rungName, termsView, termTags, worded } from "../terms";
import { UNITS } from "../trait";
import { chanceOf, chart } from "./odds";
import { deedFor, draftsOf, type Given, type Plan, powerOf, rollerFor, usesChip } from "./plan";
import { shelves } from "./shelves";

/** Why this plan cannot be rolled, if it cannot. */
function refusalOf(plan: Plan, given: Given, deeds: Deed[]): string | false {
  const { character } = given;
  const { plot } = rollerFor(plan, given);
  const challenged = deeds.flatMap(({ rival }) => rival?.uuid ?? []);
  return (
    (!given.terms && deeds.some(({ kind, rival }) => kind === "contest" && !rival) && t("task.why.rival")) ||
    (new Set(challenged).size < challenged.length && t("task.why.sameRival")) ||
    (plot > 0 && !character?.affords({ plot: -plot }) && t("task.why.plot", { n: plot })) ||
    (usesChip(plan, given) && !character?.affords({ chips: -1 }) && t("task.why.chips"))
  );
}

/** The pool of the deed on show, and its odds. Those of a split roll are for an even share of the Core Dice. */
function preview(plan: Plan, given: Given, deed: Deed, answering: Card | undefined, unseen: boolean) {
  const facts = rollerFor(plan, given);
  const split = plan.drafts.length;
  const core = split ? Math.floor(facts.core / split) : facts.core;
  const own = { ...poolOf({ ...facts, core }, deed), criticals: !split };
  const challenge = challengeTo(given.character?.parent.uuid ?? "", answering);
  const rules = { ...facts.rules, ties: challenge?.ties ?? facts.rules.ties };
  const contested = deed.kind === "contest";
  const difficulty = difficultyOf(facts, deed);
  const rival = challenge ? challenge.own : contested ? { dice: plan.guess } : difficulty;
  const automatic = isAutomatic({ chip: usesChip(plan, given), kind: deed.kind });
  const known = !unseen && !automatic && rival;
  return {
    automatic,
    pool: { ...own, ...task.shortcut(own.dice, split ? 0 : rules.shortcut) },
    working: [coreStep({ ...facts, core }), ...working(facts, deed)],
    difficulty: !unseen && !contested && { ...difficulty, name: rungName(difficulty.level) },
    odds: known && { ...chanceOf(own, rival, rules, !!challenge), chart: chart(own, rival, rules) },
    chanceAt: automatic
      ? undefined
      : (level: number) => chanceOf(own, difficultyOf(facts, { ...deed, difficulty: level }), rules).chance,
  };
}

export function view(plan: Plan, given: Given, answering: Card | undefined, unseen: boolean) {
  const { character, terms, retry } = given;
  const drafts = draftsOf(plan);
  const deeds = drafts.map((draft) => deedFor(plan, given, draft));
  const deed = deedFor(plan, given, plan);
  const split = plan.drafts.length > 0;
  const power = powerOf(given, plan);
  let shown: ReturnType<typeof preview> | undefined;
  let refusal = refusalOf(plan, given, deeds);
  try {
    for (const each of deeds) poolOf(rollerFor(plan, given), each);
    shown = preview(plan, given, deed, answering, unseen);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refusal = error.message;
  }
  return {
    ...shown,
    ...termsView(plan, split ? KINDS.slice(0, 2) : KINDS, shown?.chanceAt),
    refusal,
    retry,
    given: terms && (termTags(terms).filter(Boolean).join(" · ") || t("task.name")),
    tabs: split && drafts.map(({ label }, index) => ({ label, n: index + 1, shown: index === plan.shown })),
    maySplit: !terms && drafts.length < task.MOST_DEEDS && ["task", "contest"].includes(plan.kind),
    sheet: !!character,
    shelves: shelves(given, plan),
    units: worded("unit", UNITS),
    hero: character instanceof Hero && {
      plot: character.counter("plot").value,
      chips: character.counter("chips").value,
    },
    power: power && {
      name: power.name,
      n: task.POWER_DIFFICULTY[power.tier],
      unpaid: deed.kind === "contest" && !usesChip(plan, given),
    },
    bonds:
      deed.kind === "gut" &&
      character?.traits.flatMap(({ type, id, name }) => (type === "taskInvestment" ? { value: id, label: name } : [])),
    rivals: !terms && deed.kind === "contest" && rivals(character?.parent, isCharacter).options,
    unnamed: deed.rival?.uuid === "",
    guarded: !character && !deed.rival && deed.attack !== "none",
  };
}
