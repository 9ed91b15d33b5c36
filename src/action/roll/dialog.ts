import type { Card } from "../../kit/card/card";
import { systemOf } from "../../kit/ledger/ledger";
import { itemList } from "../../kit/sheet/item";
import { openRollDialog } from "../../kit/ui/roll-dialog";
import { cast, whoIs } from "../../kit/who";
import { isGM } from "../../platform/system";
import { t } from "../../platform/text";
import { action, LIMITS } from "../../rules";
import { ActionCharacter, DISTINCTIONS, isCharacter, perilOptions } from "../character";
import type { Stakes } from "../request/facts";
import { editorActions, editorView, rememberOutcomes, stakeView } from "../stakes";
import { rollCard } from "./card";
import { attemptOf, PAYMENTS } from "./facts";
import { factsFor, harmsFor, newPlan, pastLimits, type Plan, refusalOf } from "./plan";
import { working } from "./view";

/** The odds of each result die, now and with each of A15's two ways to another die. */
function oddsView(attempt: ReturnType<typeof attemptOf>) {
  const rows = (changed: object) =>
    action
      .odds({ ...attempt, ...changed })
      .map((odds, rank) => ({ ...odds, label: t(`action.rank.${Math.min(rank, 3)}`, { n: rank + 1 }) }));
  const pool = action.pool(attempt);
  const room = pool.dice < LIMITS.dice;
  const whatIf = [
    room && { label: t("action.odds.die"), rows: rows({ bonus: attempt.bonus + 1 }) },
    room &&
      attempt.outcomes < LIMITS.outcomes && {
        label: t("action.odds.outcome"),
        rows: rows({ outcomes: attempt.outcomes + 1 }),
      },
  ];
  return { ...pool, rows: rows({}), whatIf: whatIf.filter(Boolean) };
}

/** A15: what this character can bring to the roll. */
function helpView(character: ActionCharacter, chosen: string) {
  const actor = character.parent;
  const items = (type: string) => itemList(actor, type).items.map(({ id, name }) => ({ value: id, label: name }));
  const friends = cast(isCharacter).filter((other) => other === actor || other.hasPlayerOwner === actor.hasPlayerOwner);
  const offer = (way: string, from: Actor) => ({
    value: `${way} ${from.uuid}`,
    label: t(`action.source.${way}`, { name: whoIs(from).name }),
  });
  return {
    helps: [
      ...friends.filter((other) => other !== actor).map((other) => offer("assist", other)),
      ...friends
        .filter((other) => chosen === `edge ${other.uuid}` || systemOf(ActionCharacter, other)?.counter("edge").value)
        .map((other) => offer("edge", other)),
    ],
    abilities: items("actionAbility"),
    shifts: [
      ...items("actionAptitude"),
      ...items("actionKnowledge"),
      { value: "setup", label: t("action.source.setup") },
    ],
    dramas: DISTINCTIONS.filter((slot) => character.distinctions[slot] && !character.counter(`${slot}Drama`).value).map(
      (slot) => ({ value: slot, label: character.distinctions[slot] }),
    ),
  };
}

function view(plan: Plan, character: ActionCharacter | undefined, stakes: Stakes | undefined) {
  const planned = factsFor(plan, character, stakes);
  const { facts, needsPush } = planned;
  const attempt = attemptOf(facts);

  return {
    refusal: refusalOf(planned, character),
    asked: stakes && { ...stakes, outcomes: stakes.outcomes.map(stakeView) },
    editor: editorView(plan.drafts),
    actions: character?.actions.map(({ key, label, dots }) => ({ value: key, label: `${label} ${"●".repeat(dots)}` })),
    closed: character?.marks("closed"),
    perils: !stakes && perilOptions(),
    mayGrant: isGM() && !stakes,
    harms: harmsFor(character, facts.attribute).map((harm) => ({
      ...harm,
      words: t(`action.penalty.${Math.min(harm.slot, 3)}`, { name: harm.name }),
      waived: plan.waived[harm.key],
      worsens: harm.slot === 1 && !plan.waived[harm.key] && attempt.outcomes > 1,
      on: plan.worsens[harm.key],
    })),
    payments: needsPush && PAYMENTS.map((value) => ({ value, label: t(`action.pay.${value}`) })),
    outcomes: facts.outcomes.map(({ name }, value) => ({ value, label: name })),
    ...(character && helpView(character, plan.help)),
    working: working(facts),
    odds: !pastLimits(facts) && !plan.automatic && oddsView(attempt),
  };
}

/** The part of the plan that each type of Item fills. */
const ROLES: Record<string, keyof Plan> = {
  actionAbility: "ability",
  actionAptitude: "shift",
  actionKnowledge: "shift",
};

interface Opening {
  actor?: Actor;
  /** An Action's key, or the id of an Item to bring to the roll. */
  action?: string;
  /** The slot of a Distinction to invoke. */
  drama?: string;
  answering?: Card;
  stakes?: Stakes;
  event?: MouseEvent;
}

export function openDialog({ actor, action: picked, drama = "", answering, stakes, event }: Opening): Promise<unknown> {
  // Every update gives the actor new data.
  const character = () => systemOf(ActionCharacter, actor);
  const plan = newPlan(character(), stakes);
  const known = (key: string | undefined) => character()?.actions.some((each) => each.key === key);
  const brought = ROLES[actor?.items.get(picked ?? "")?.type ?? ""];
  return openRollDialog({
    ruleSet: "action",
    template: "action/dialog",
    width: 520,
    verb: t(stakes?.automatic ? "action.succeed" : "roll.verb"),
    actor,
    answering,
    event,
    state: plan,
    remember: actor ? ["action", "bonus", "ability"] : ["dots", "bonus"],
    preset: { drama, ...(known(picked) && { action: picked }), ...(brought && { [brought]: picked }) },
    actions: editorActions(plan.drafts),
    view() {
      // A remembered Action may have left the list since.
      if (!known(plan.action)) plan.action = character()?.actions[0]?.key ?? "";
      return view(plan, character(), stakes);
    },
    async roll(_, options) {
      const { facts } = factsFor(plan, character(), stakes);
      await rollCard.post(facts, options);
      await rememberOutcomes(plan.drafts);
    },
  });
}
