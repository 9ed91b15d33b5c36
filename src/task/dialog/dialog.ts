import { type Card, cardAt } from "../../kit/card/card";
import { asking, type PostOptions } from "../../kit/card/post";
import { systemOf } from "../../kit/ledger/ledger";
import { openRollDialog } from "../../kit/ui/roll-dialog";
import { rivals, type Who } from "../../kit/who";
import type { Mode } from "../../platform/modes";
import { t } from "../../platform/text";
import { task } from "../../rules";
import { Character, isCharacter } from "../character";
import { rollCard } from "../roll/card";
import { difficultyOf } from "../roll/dice";
import type { Played, Rolled } from "../roll/facts";
import { termsFor } from "../roll/result";
import { splitCard } from "../roll/split";
import { deedFor, draftsOf, type Given, guardFor, newDraft, newPlan, type Plan, rollerFor, usesChip } from "./plan";
import { habitOf, recall, shelves } from "./shelves";
import { view } from "./view";

interface Opening {
  actor?: Actor;
  /** The Stat or the Item that was clicked, or `core` for the Core Dice alone. */
  pick?: string;
  answering?: Card;
  /** A failed deed to try again. */
  retrying?: { card: Rolled; played?: Played };
  event?: MouseEvent;
}

/** T12: another attempt starts from the same picks, less those that cost Plot Points, and keeps the target. */
function resume(plan: Plan, given: Given, card: Rolled, { deed, at, own, meeting }: Played): void {
  if (!own || !meeting) return;
  const target = meeting.rival.total;
  const attempt = (rollCard.of(card)?.facts.attempt ?? 1) + 1;
  given.terms = { ...deed, difficulty: difficultyOf(card.facts, deed, at).level };
  given.retry = { target, carry: task.carry(own.total, target), attempt, follows: { card: card.id, part: at } };
  const { core, coreName } = card.facts;
  Object.assign(plan, { label: deed.label, core });
  // A macro or a command gives the whole pool as one number.
  if (given.character && !coreName) plan.dice = core - given.character.counter("core").value;
  for (const { key, name, value, unit } of deed.adjustments) {
    if (key === "dice" || key === "points") plan[key] = value;
    else if (key === "named") plan.named.push({ name, value, unit });
    else if (key) plan.picks[key] = !given.character?.traits.find(({ id }) => id === key)?.price;
  }
}

/** Another attempt would give the first one away, so it starts out as private as that was. */
function privacyOf({ blind, whisper }: ChatMessage): { mode: Mode } | undefined {
  const withGM = game.users.some((user) => user.isGM && whisper.includes(user.id));
  return whisper.length ? { mode: blind ? "blind" : withGM ? "gm" : "self" } : undefined;
}

/** The rival's dice start at their Core Dice, if this user may look at their sheet. */
function guess(plan: Plan): void {
  const rival = systemOf(Character, plan.rival);
  if (rival?.parent.testUserPermission(game.user, "OBSERVER")) plan.guess = rival.counter("core").value;
}

/** T14: puts the draft on show back among the others, and shows this one. */
function show(plan: Plan, index: number, leaving = true): void {
  // Only a draft's own controls change hands: the roll mode and the like belong to the whole roll.
  const blank = newDraft();
  const own = Object.entries(plan).filter(([name]) => name in blank);
  if (leaving) plan.drafts[plan.shown] = { ...blank, ...Object.fromEntries(own) };
  Object.assign(plan, plan.drafts[index], { shown: index });
}

function post(plan: Plan, given: Given, options: PostOptions, sheetless?: Who): Promise<unknown> {
  const deeds = draftsOf(plan).map((draft) => deedFor(plan, given, draft));
  const challenged = deeds.flatMap(({ rival }) => rival ?? []);
  const common = { ...rollerFor(plan, given), asks: challenged.length ? asking(challenged, options.mode) : null };
  const [deed] = deeds;
  if (deeds.length > 1) {
    const named = deeds.map((each, index) => ({
      ...each,
      label: each.label || t("task.split.deed", { n: index + 1 }),
    }));
    return splitCard.post({ ...common, deeds: named }, options);
  }
  const facts = {
    ...common,
    ...deed,
    ...(deed?.attack !== "none" && !deed?.rival && guardFor(plan, given)),
    ...(sheetless && { actor: sheetless }),
    chip: usesChip(plan, given),
    attempt: given.retry?.attempt ?? 1,
    follows: given.retry?.follows ?? null,
  };
  return rollCard.post(facts, options);
}

export function openDialog({ actor, pick, answering, retrying, event }: Opening): Promise<unknown> {
  const sheetless = actor ? undefined : answering?.facts.asks?.targets.find(({ uuid }) => !uuid);
  const given: Given = {
    // Every update replaces an actor's data.
    get character() {
      return systemOf(Character, actor);
    },
    terms: termsFor(actor?.uuid ?? "", answering),
  };
  const plan = {
    ...newPlan(),
    rival: rivals(actor, isCharacter).targeted,
    get habit(): ReturnType<typeof habitOf> {
      return habitOf(given, this);
    },
    set habit(last) {
      if (!retrying && pick !== "core") recall(given, this, last);
    },
  };
  if (pick) plan.picks[pick] = true;
  if (answering?.visible) plan.label = answering.facts.label;
  if (retrying?.played) resume(plan, given, retrying.card, retrying.played);
  guess(plan);
  const privacy = retrying && privacyOf(retrying.card.message);
  return openRollDialog({
    ruleSet: "task",
    template: "task/dialog",
    width: actor ? 960 : 740,
    actor,
    answering,
    event: privacy ? undefined : event,
    state: plan,
    remember: ["difficulty", "fixed", "work", "core", "habit"],
    preset: retrying && { core: plan.core, ...privacy },
    // A challenger may reroll while this is open.
    view: (_, unseen) => view(plan, given, answering && cardAt(answering.id), unseen),
    changed(_, name) {
      const [control, picked] = name.split(".");
      if (control === "rival") guess(plan);
      const shelf = shelves(given, plan).find(({ single, chips }) => single && chips.some(({ key }) => key === picked));
      for (const { key } of shelf?.chips ?? []) if (key !== picked) plan.picks[key] = false;
    },
    actions: {
      addNamed: () => plan.named.push({ name: "", value: 1, unit: "dice" }),
      removeNamed: ({ key }) => plan.named.splice(Number(key), 1),
      showDeed: ({ key }) => show(plan, Number(key)),
      addDeed() {
        const next = draftsOf(plan).length;
        plan.drafts[next] = newDraft();
        show(plan, next);
      },
      removeDeed() {
        plan.drafts.splice(plan.shown, 1);
        show(plan, 0, false);
        if (plan.drafts.length === 1) plan.drafts.length = 0;
      },
    },
    roll: (_, options) => post(plan, given, options, sheetless),
  });
}
